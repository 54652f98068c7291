// Lists the ways to turn over the next face-down card, lets a small neural network say how likely
// each is to win, and settles close calls by playing on from each with the same guessed cards.
// Every budget counts tables, never seconds, so a deal is always played the same way.
//
// The parts, in order: cards, the table, ways, the outlook, the facts, the network, looking ahead,
// the player, weights. docs/klondike.md explains them; benchmarks/klondike/train.py trains it.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <random>
#include <span>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

// Compiles a function a second time, for processors with AVX2.
#ifdef __x86_64__
#define VECTORISED [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define VECTORISED
#endif

// ---- Cards -------------------------------------------------------------------------------------
// A card is 16 * suit + rank, with ace = 1, and a set of cards is one bit for each. The suits run
// clubs, diamonds, spades, hearts, so rotating a set by 16 bits changes its colour, and by 32 bits
// swaps each card with its "twin", the other card of the same rank and colour.

using Cards = uint64_t;

const string RANKS = "-A23456789TJQK", SUITS = "CDSH", PILES = "CDHS";
constexpr Cards ACES = 0x0002000200020002, KINGS = ACES << 12, PACK = ACES * 0x1FFF;

constexpr Cards only(int card) { return Cards{1} << card; }
constexpr bool has(Cards cards, int card) { return cards >> card & 1; }
constexpr int lowest(Cards cards) { return countr_zero(cards); }
constexpr Cards eitherTwin(Cards cards) { return cards | rotl(cards, 32); }
constexpr Cards bothTwins(Cards cards) { return cards & rotl(cards, 32); }
// On a stack a child lies on a parent. These two take sets that hold twins together.
constexpr Cards parents(Cards pairs) { return rotl(pairs, 17) & PACK; }
constexpr Cards children(Cards pairs) { return rotl(pairs, 15) & PACK; }
constexpr Cards nextOnPiles(Cards done) { return (done << 1 | ACES) & ~done & PACK; }

// The cards that no stack can need any more: both cards two ranks lower in the other colour are
// finished, and so is the twin's suit up to three ranks lower.
constexpr Cards unneeded(Cards done) {
    Cards twoLower = done << 2 | ACES * 3, threeLower = done << 3 | ACES * 7;
    return rotl(bothTwins(twoLower), 16) & rotl(threeLower, 32);
}

// ---- The table ---------------------------------------------------------------------------------

struct Move {
    uint8_t card;
    bool toPile;  // to its finished pile, or else to a stack
};

struct Moves {
    Cards toPile = 0, toStack = 0;

    Moves operator&(Cards cards) const { return {toPile & cards, toStack & cards}; }
    Moves operator|(Moves other) const { return {toPile | other.toPile, toStack | other.toStack}; }
    Moves operator-(Moves some) const { return {toPile & ~some.toPile, toStack & ~some.toStack}; }
    explicit operator bool() const { return toPile | toStack; }

    void each(auto visit) const {
        for (Cards c = toPile; c; c &= c - 1) visit(Move{uint8_t(lowest(c)), true});
        for (Cards c = toStack; c; c &= c - 1) visit(Move{uint8_t(lowest(c)), false});
    }
};

// What a player knows. It leaves out which of two twins a card lies on, because the card can cross
// to the other twin whenever that matters. ADVANCE is no move here either: any deck card that
// advancing would bring up can be played at once.
struct Table {
    Cards done = 0;    // on the finished piles
    Cards hidden = 0;  // face down, in unknown order
    Cards up = 0;      // face up on the stacks
    Cards bases = 0;   // the deepest face-up card of each stack
    Cards lids = 0;    // the bases that lie on face-down cards
    Cards inDeck = 0;
    array<uint8_t, 24> deck{};
    array<uint8_t, 7> lid{}, depth{};  // by stack: its lid, and how many cards are face down
    int8_t deckSize = 0, emptyStacks = 0;
    int8_t position = -1;  // -1 also stands for any position that a fresh pass comes to
    int8_t turning = -1;   // the stack whose top card is about to turn over

    bool operator==(const Table&) const = default;

    Cards reachable() const {
        Cards cards = deckSize ? only(deck[deckSize - 1]) : 0;
        for (int i = 2; i < deckSize; i += 3) cards |= only(deck[i]);
        if (position >= 0)
            for (int i = position; i < deckSize; i += 3) cards |= only(deck[i]);
        return cards;
    }

    // The pairs of twins with more cards face up than children lying on them.
    Cards uncovered() const {
        Cards riders = up & ~bases;
        return (eitherTwin(up) & ~parents(eitherTwin(riders))) |
               (bothTwins(up) & ~parents(bothTwins(riders)));
    }

    Moves moves() const {
        Cards tops = uncovered(), fromDeck = reachable(), next = nextOnPiles(done);
        Cards safe = next & up & tops & unneeded(done);
        if (safe) return {only(lowest(safe)), 0};

        Cards movable = fromDeck | lids;
        // Emptying a stack only helps a king, and a finished card only comes back to hold a child.
        if (!emptyStacks && ((inDeck | lids) & KINGS)) movable |= bases;
        Cards pileTops = done & ~(done >> 1) & ~unneeded(done);
        movable |= pileTops & parents(eitherTwin(inDeck | bases | pileTops));
        Cards fits = children(tops) | (emptyStacks ? KINGS : 0);
        return {next & (fromDeck | (up & tops)), movable & fits};
    }

    void play(Move move) {
        Cards card = only(move.card);
        if (inDeck & card) {
            int i = 0;
            while (deck[i] != move.card) i++;
            shift_left(deck.begin() + i, deck.begin() + deckSize, 1);
            deck[--deckSize] = 0;
            setPosition(i - 1);
        } else if (lids & card) {
            turning = find(lid.begin(), lid.end(), move.card) - lid.begin();
            lid[turning] = 0;
        } else if (bases & card) {
            emptyStacks++;
        }
        for (Cards* place : {&done, &up, &bases, &lids, &inDeck}) *place &= ~card;
        (move.toPile ? done : up) |= card;
        if (!move.toPile && (card & KINGS)) bases |= card, emptyStacks--;
    }

    // Makes the moves to the finished piles that cannot hurt and turn nothing over.
    void tidy(vector<Move>* record = nullptr) {
        while (Cards safe = nextOnPiles(done) & up & ~lids & uncovered() & unneeded(done)) {
            Move move{uint8_t(lowest(safe)), true};
            if (record) record->push_back(move);
            play(move);
        }
    }

    Table after(Move move) const {
        Table next = *this;
        next.play(move);
        next.tidy();
        return next;
    }

    // The table once the card that is turning over proves to be `card`.
    Table showing(int card) const {
        Table next = *this;
        next.hidden ^= only(card), next.up |= only(card), next.bases |= only(card);
        if (--next.depth[turning]) next.lids |= only(card), next.lid[turning] = card;
        next.turning = -1;
        return next;
    }

    int orderOf(int card) const { return popcount(hidden & (only(card) - 1)); }  // among the hidden

    void setPosition(int i) { position = i % 3 == 2 || i == deckSize - 1 ? -1 : i; }

    // A hash for the tables of one search, which leaves out the deck's position. A rare clash makes
    // the search skip a table, no worse.
    uint64_t key() const { return stir(stir(stir(0, up), bases), done); }

    // A hash for the tables of a whole game.
    uint64_t fullKey() const {
        uint64_t hash = stir(stir(key(), position), hidden);
        for (int s = 0; s < 7; s++) hash = stir(hash, lid[s] << 8 | depth[s]);
        for (int card : deck) hash = stir(hash, card);
        return hash;
    }

    static uint64_t stir(uint64_t hash, uint64_t value) {
        return (hash ^ hash >> 29 ^ value) * 0x9E3779B97F4A7C15;
    }
};

// ---- Ways --------------------------------------------------------------------------------------
// A "way" is a run of moves that ends by turning a card over. Nothing is learnt in between, so a
// game is at most 21 choices among ways, and then a puzzle with every card known.

struct Way {
    Table table;  // with a card about to turn over
    int node;     // where the search was before the last move
    Move last;
    float chance = 0;  // of winning, once it has been judged
};

void sortBestFirst(vector<Way>& ways) { ranges::stable_sort(ways, greater{}, &Way::chance); }

class Search {
public:
    // Breadth first, over `limit` tables, or up to `patience` while no way has been found.
    VECTORISED vector<Way>& ways(const Table& table, int limit, int patience) {
        start(table);
        for (int i = 0; i < size() && i < (found.empty() ? patience : limit); i++) {
            const Node here = nodes[i];
            Moves turns = nodes[here.first].moves & here.table.lids;
            // If the card could have been turned a move sooner, that move can wait until the card
            // has been seen. This leaves a handful of ways out of hundreds.
            if (here.first == i)
                (turns - here.turnsSooner).each([&](Move move) {
                    found.push_back({here.table.after(move), i, move});
                });
            (here.moves - turns).each([&](Move move) {
                Node& next = nodes[visit(here.table.after(move), i, move)];
                next.turnsSooner = next.turnsSooner | turns;
            });
        }
        return found;
    }

    // Depth first, for a table with nothing hidden. Returns the winning node, or -1.
    VECTORISED int finish(const Table& table, int limit) {
        start(table);
        for (vector<int> open{0}; !open.empty() && size() < limit;) {
            int i = open.back(), known = size();
            open.pop_back();
            const Node here = nodes[i];
            if (here.table.done == PACK) return i;
            Moves retreats = here.moves & here.table.done;
            for (Moves group : {here.moves - retreats, retreats})
                group.each([&](Move move) { visit(here.table.after(move), i, move); });
            for (int next = size() - 1; next >= known; next--) open.push_back(next);
        }
        return -1;
    }

    // The moves that lead to a node of the latest search, but for those that tidy() makes.
    vector<Move> path(int node) const {
        vector<Move> moves;
        for (; node; node = nodes[node].parent) moves.push_back(nodes[node].move);
        return {moves.rbegin(), moves.rend()};
    }

    int size() const { return ssize(nodes); }

private:
    // Tables that differ only in the deck's position are nearly the same. The first node speaks for
    // them all, and a later one is added only for the moves that no earlier one had.
    struct Node {
        Table table;
        Moves moves;
        int parent;
        Move move;
        int first, sameBucket = -1;
        uint64_t key = 0;
        Moves offered = moves, turnsSooner{};
    };
    static constexpr int BUCKET_BITS = 12;

    vector<Node> nodes;
    vector<int> buckets = vector<int>(1 << BUCKET_BITS, -1);  // a hash table of the first nodes
    vector<Way> found;

    int& bucket(uint64_t key) { return buckets[key >> (64 - BUCKET_BITS)]; }

    void start(Table table) {
        for (const Node& node : nodes) bucket(node.key) = -1;
        nodes.clear(), found.clear();
        table.tidy();
        visit(table, 0, {});
    }

    // Adds a node if the table allows anything new, and returns its first node.
    int visit(const Table& table, int parent, Move move) {
        uint64_t key = table.key();
        int first = bucket(key);
        while (first >= 0 && nodes[first].key != key) first = nodes[first].sameBucket;
        if (first < 0) {
            nodes.push_back({table, table.moves(), parent, move, size(), bucket(key), key});
            return bucket(key) = size() - 1;
        }
        if (table.position != nodes[first].table.position)
            if (Moves fresh = table.moves() - nodes[first].offered) {
                nodes[first].offered = nodes[first].offered | fresh;
                nodes.push_back({table, fresh, parent, move, first});
            }
        return first;
    }
};

// ---- The outlook -------------------------------------------------------------------------------

// Playing a deck card bares the one before it, and shifts all that follow.
struct Shifts {
    array<uint8_t, 64> index;
    array<Cards, 64> bared;
    array<Cards, 25> byOne{}, byTwo{};  // what comes up when the first or second card goes here

    explicit Shifts(const Table& t) {
        array<Cards, 3> later{};
        for (int i = t.deckSize - 1; i >= 0; i--) {
            int card = t.deck[i];
            index[card] = i, bared[card] = i ? only(t.deck[i - 1]) : 0;
            byOne[i] = later[0], byTwo[i] = later[1];
            later[i % 3] |= only(card);
        }
    }
};

// A hopeful guess at what the known cards allow, as if no move ever spoiled another.
struct Outlook {
    Cards up, bases, lids, needed;  // `needed` are finished, but a stack may want them back
    Cards reached, uncovered, stackable, finishable;
    Cards finished = 0, stacked = 0, recalled = 0;
    uint32_t gone = 0;              // the places in the deck that have been played
    int rounds = 0, firstTurn = 0;  // rounds of moves: all of them, and until a lid moves

    // Before any move.
    explicit Outlook(const Table& t)
        : up(t.up), bases(t.bases), lids(t.lids), needed(t.done & ~unneeded(t.done)),
          reached(t.reachable()), uncovered(t.uncovered()),
          stackable(children(uncovered) | (t.emptyStacks ? KINGS : 0)),
          finishable(nextOnPiles(t.done)) {}

    Cards playable() const { return stackable | finishable; }
    Cards moved() const { return finished | stacked; }

    // After every move, if these hidden cards were face up too.
    Outlook later(const Shifts& shifts, Cards shown = 0, bool asLids = true) const {
        Outlook o = *this;
        o.up |= shown, o.bases |= shown, o.lids |= asLids ? shown : 0;
        o.uncovered |= eitherTwin(shown), o.stackable |= children(o.uncovered);
        while (o.playRound(shifts)) o.rounds++;
        return o;
    }

private:
    bool playRound(const Shifts& shifts) {
        Cards toPile = finishable & (reached | (up & uncovered));
        Cards toStack = stackable & (reached | bases);
        Cards back = stackable & needed & ~((needed & ~recalled) >> 1);
        if (toPile == finished && toStack == stacked && back == recalled) return false;
        if (!firstTurn && ((toPile | toStack) & lids)) firstTurn = rounds + 1;
        finishable |= toPile << 1 & PACK;
        uncovered |= eitherTwin(toStack & reached) | parents(eitherTwin(toPile & up & ~bases));
        bool emptied = bases & ~lids & (toPile | (toStack & ~KINGS));
        stackable |= children(uncovered | eitherTwin(back)) | (emptied ? KINGS : 0);
        for (Cards c = (toPile | toStack) & ~moved() & reached; c; c &= c - 1)
            gone |= 1 << shifts.index[lowest(c)], reached |= shifts.bared[lowest(c)];
        reached |= shifts.byOne[countr_zero(gone | 1 << 24)];
        reached |= shifts.byTwo[countr_zero((gone & (gone - 1)) | 1 << 24)];
        finished = toPile, stacked = toStack, recalled = back;
        return true;
    }
};

// ---- The facts ---------------------------------------------------------------------------------

// A card's status: its place, plus its prospect of moving (and in the deck, of being reached).
// A prospect is 0 for never, 1 for later and 2 for now.
enum Status { NO_CARD, DONE, HIDDEN, LID = 5, BASE = 8, RIDER = 11, DECK = 14, STATUSES = 23 };

// Each fact about a card picks one row of weights. These are the first rows of each kind of fact.
enum Row {
    // About the whole table
    HIDDEN_COUNT = 0,
    TURNING_DEPTH = HIDDEN_COUNT + 22,
    EMPTY_STACKS = TURNING_DEPTH + 7,
    GOING_ON = EMPTY_STACKS + 3,          // eighths of the hidden cards that let another turn
    // About any card
    PLACE_AND_RANK = GOING_ON + 9,
    PROSPECTS = PLACE_AND_RANK + 5 * 13,  // of being uncovered, stackable and finishable
    AT_BEST = PROSPECTS + 27,             // the same, and being reached, if no card were hidden
    HELPERS = AT_BEST + 16,               // how many of the hidden cards would let it move
    BELOW = HELPERS + 5 * 7,              // lower cards of its suit that are hidden, and stuck
    OWN = BELOW + 25,                     // its status, and those of the cards it depends on
    TWIN = OWN + STATUSES,
    PARENT = TWIN + STATUSES,
    CHILD = PARENT + STATUSES,
    LOWER = CHILD + STATUSES,
    HIGHER = LOWER + STATUSES,
    // About the outlook if a hidden card is the one to turn up
    FREES = HIGHER + STATUSES,            // the lids and deck cards that it frees
    DIGS = FREES + 24,                    // the cards under those lids; whether it moves itself
    OPENS = DIGS + 16,                    // the hidden cards that it gives somewhere to go
    BUILDS = OPENS + 6,                   // the cards that it makes finishable, and reached
    ROUNDS = BUILDS + 24,                 // until a lid moves, and until nothing does
    STUCK = ROUNDS + 48,                  // the lids and deck cards that still cannot move
    PROGRESS = STUCK + 30,                // the cards finished; the share of hidden ones playable
    BURIED = PROGRESS + 56,               // the cards under lids that can move, and under the rest
    ROOM = BURIED + 64,                   // the kings that wait for an empty stack; whether one is
    // About a lid, and about a deck card
    LID_DEPTH = ROOM + 50,
    DECK_INDEX = LID_DEPTH + 7,
    DECK_LEFT = DECK_INDEX + 24,          // how many cards follow it in the deck
    DECK_SHIFT = DECK_LEFT + 6,           // its place in its three; the playable cards before it
    DECK_NEXT = DECK_SHIFT + 27,          // the statuses of its neighbours in the deck
    DECK_SECOND = DECK_NEXT + 10,
    DECK_PREVIOUS = DECK_SECOND + 10,
    FACT_ROWS = DECK_PREVIOUS + 10,
};

int upTo(int most, Cards cards) { return min(most, popcount(cards)); }
int roughly(Cards cards) { return upTo(min(5, (popcount(cards) + 3) / 2), cards); }  // 0 to 5

// What each hidden card would change, if it were the one to turn up.
struct Turns {
    array<array<int, 9>, 64> facts;
    array<uint8_t, 64> helpers{};
    int goingOn = 0;

    Turns(const Table& t, const Shifts& shifts, const Outlook& now, const Outlook& later) {
        int hidden = popcount(t.hidden), beneath = t.depth[t.turning] - 1;
        for (Cards cards = t.hidden; cards; cards &= cards - 1) {
            int card = lowest(cards), dug = 0;
            Outlook then = now.later(shifts, only(card), beneath);
            Cards moved = then.moved(), freed = moved & ~later.moved();
            Cards others = t.hidden ^ only(card);
            Cards opened = others & then.playable() & ~later.playable();
            for (Cards c = (freed & ~only(card)) | opened; c; c &= c - 1) helpers[lowest(c)]++;
            goingOn += then.firstTurn > 0;
            int loose = has(moved, card) * beneath;
            for (int s = 0; s < 7; s++) {
                dug += has(freed, t.lid[s]) * t.depth[s];
                loose += has(moved, t.lid[s]) * t.depth[s];
            }
            facts[card] = {
                FREES + 6 * upTo(3, freed & t.lids) + roughly(freed & t.inDeck),
                DIGS + 2 * min(7, dug) + has(moved, card),
                OPENS + roughly(opened),
                BUILDS + 4 * roughly(then.finishable & ~later.finishable) +
                    min(3, roughly(then.reached & ~later.reached)),
                ROUNDS + 6 * min(7, then.firstTurn) + min(5, then.rounds / 2),
                STUCK + 6 * upTo(4, then.lids & ~moved) + roughly(t.inDeck & ~moved),
                PROGRESS + 7 * (upTo(21, then.finished) / 3) +
                    7 * popcount(others & then.playable()) / hidden,
                BURIED + 8 * min(7, loose) + min(7, hidden - 1 - loose),
                ROOM + 10 * popcount(KINGS & (then.lids | others)) +
                    2 * popcount(KINGS & then.reached) + bool(KINGS & then.stackable),
            };
        }
    }
};

// Calls whole(rows) with the facts about the table. Then it calls unseen(rows) for every hidden
// card, and seen(rows) for every other card that is not finished.
void describe(const Table& t, auto whole, auto unseen, auto seen) {
    Shifts shifts(t);
    const Outlook now(t), later = now.later(shifts), atBest = later.later(shifts, t.hidden);
    Turns turns(t, shifts, now, later);
    Cards stuck = (t.inDeck | t.lids) & ~later.moved();
    auto prospect = [&](auto state, int c) {
        return has(invoke(state, now), c) + has(invoke(state, later), c);
    };

    array<uint8_t, 64> status{};
    auto mark = [&](Cards cards, auto statusOf) {
        for (; cards; cards &= cards - 1) status[lowest(cards)] = statusOf(lowest(cards));
    };
    auto playable = [&](int c) { return prospect(&Outlook::playable, c); };
    mark(t.done, [&](int) { return DONE; });
    mark(t.hidden, [&](int c) { return HIDDEN + playable(c); });
    mark(t.lids, [&](int c) { return LID + playable(c); });
    mark(t.bases & ~t.lids, [&](int c) { return BASE + playable(c); });
    mark(t.up & ~t.bases, [&](int c) { return RIDER + prospect(&Outlook::uncovered, c); });
    mark(t.inDeck, [&](int c) { return DECK + 3 * prospect(&Outlook::reached, c) + playable(c); });

    auto facts = [&](int c, auto... more) {
        int place = min(4, (status[c] - HIDDEN) / 3);
        Cards lower = only(c) - only(c & 48);
        return array<int, 13 + sizeof...(more)>{
            PLACE_AND_RANK + 13 * place + c % 16 - 1,
            PROSPECTS + 9 * prospect(&Outlook::uncovered, c) +
                3 * prospect(&Outlook::stackable, c) + prospect(&Outlook::finishable, c),
            AT_BEST + 8 * has(atBest.reached | ~t.inDeck, c) + 4 * has(atBest.uncovered, c) +
                2 * has(atBest.stackable, c) + has(atBest.finishable, c),
            HELPERS + 7 * place + min<int>(6, turns.helpers[c]),
            BELOW + 5 * min(4, popcount(t.hidden & lower)) + min(4, popcount(stuck & lower)),
            OWN + status[c], TWIN + status[c ^ 32],
            PARENT + status[(c + 17) % 64], PARENT + status[(c + 49) % 64],
            CHILD + status[(c + 15) % 64], CHILD + status[(c + 47) % 64],
            LOWER + status[c - 1], HIGHER + status[c + 1], more...};
    };
    auto neighbour = [&](int i) {
        return i >= 0 && i < t.deckSize ? 1 + status[t.deck[i]] - DECK : 0;
    };

    int hidden = popcount(t.hidden);
    whole(array{HIDDEN_COUNT + hidden, TURNING_DEPTH + t.depth[t.turning],
                EMPTY_STACKS + min<int>(2, t.emptyStacks), GOING_ON + 8 * turns.goingOn / hidden});
    for (Cards cards = t.hidden; cards; cards &= cards - 1) {
        int c = lowest(cards);
        unseen(apply([&](auto... more) { return facts(c, more...); }, turns.facts[c]));
    }
    for (Cards cards = t.up & ~t.lids; cards; cards &= cards - 1) seen(facts(lowest(cards)));
    for (int s = 0; s < 7; s++)
        if (t.lid[s]) seen(facts(t.lid[s], LID_DEPTH + t.depth[s]));
    for (int i = 0, atOnce = 0, inTime = 0; i < t.deckSize; i++) {
        int c = t.deck[i];
        seen(facts(c, DECK_INDEX + i, DECK_LEFT + min(5, t.deckSize - 1 - i),
                   DECK_SHIFT + 9 * (i % 3) + 3 * min(2, atOnce) + min(2, inTime),
                   DECK_NEXT + neighbour(i + 1), DECK_SECOND + neighbour(i + 2),
                   DECK_PREVIOUS + neighbour(i - 1)));
        (has(now.reached & now.playable(), c) ? atOnce : inTime) += !has(stuck, c);
    }
}

// ---- The network -------------------------------------------------------------------------------

extern const char* const WEIGHTS;
const string DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// Each card adds up the rows of its facts. The first lanes of a row are pooled: their positive
// parts are summed over the cards, and mixed into a context. The other lanes count for hidden cards
// alone. Added to the context, they give the log-odds of winning if that card is the one to turn
// up. The sums are of whole numbers, so they are the same on any processor.
struct Network {
    static constexpr int POOLED = 80, NEURONS = 64, WIDTH = POOLED + NEURONS;
    static constexpr int MIX = FACT_ROWS, OUTPUT = MIX + NEURONS, ROWS = OUTPUT + 1;
    static constexpr int UNIT = 256;  // a weight of 1.0
    static constexpr int POOL = 8;    // the sum over the cards is divided by this
    using Vector = array<int16_t, WIDTH>;

    // The steps to one opinion, which training needs too. The hidden cards come first.
    struct Thought {
        alignas(32) array<Vector, 52> cards;
        array<int16_t, POOLED> pool;
        array<int16_t, NEURONS> context;
        array<float, 21> chances;
    };

    alignas(32) array<Vector, ROWS> rows{};

    explicit Network(const char* weights = WEIGHTS) {
        array<int, 128> digit{};
        for (int i = 0; i < 64; i++) digit[DIGITS[i]] = i;
        istringstream text(weights);
        string line;
        for (int n = 0; text >> line;)
            for (int i = 0; i < ssize(line); i += 2, n++)
                rows[n / WIDTH][n % WIDTH] = 64 * digit[line[i]] + digit[line[i + 1]] - 2048;
    }

    // The chance of winning from a table on which a card is about to turn over.
    VECTORISED float chance(const Table& table) const {
        Thought thought;
        return think(table, thought, [](const auto&) {});
    }

    // The same, if this is the card.
    VECTORISED float chanceIf(const Table& table, int card) const {
        Thought thought;
        think(table, thought, [](const auto&) {});
        return thought.chances[table.orderOf(card)];
    }

    float think(const Table& table, Thought& thought, auto note) const {
        auto& [cards, pool, context, chances] = thought;
        Vector shared, *card = cards.data();
        describe(
            table, [&](const auto& facts) { note(facts), add<WIDTH>(shared, {}, facts); },
            [&](const auto& facts) { note(facts), add<WIDTH>(*card++, shared, facts); },
            [&](const auto& facts) { note(facts), add<POOLED>(*card++, shared, facts); });
        array<int, POOLED> sum{};
        for (const Vector& lanes : span(cards.data(), card))
            for (int i = 0; i < POOLED; i++) sum[i] += uint16_t(max<int16_t>(0, lanes[i]));
        for (int i = 0; i < POOLED; i++) pool[i] = sum[i] / POOL;
        for (int n = 0; n < NEURONS; n++) {
            int mixed = 0;
            for (int i = 0; i < POOLED; i++) mixed += pool[i] * rows[MIX + n][i];
            context[n] = mixed >> countr_zero(unsigned{UNIT});
        }
        float total = 0;
        for (int c = 0; c < popcount(table.hidden); c++) {
            int logOdds = 0;
            for (int n = 0; n < NEURONS; n++)
                logOdds += max<int16_t>(0, context[n] + cards[c][POOLED + n]) * rows[OUTPUT][n];
            total += chances[c] = 1 / (1 + exp(-logOdds / float(UNIT * UNIT)));
        }
        return total / popcount(table.hidden);
    }

private:
    template <int LANES>
    void add(Vector& sum, const Vector& start, const auto& facts) const {
#pragma GCC ivdep
        for (int i = 0; i < LANES; i++) {
            int16_t lane = start[i];
#pragma GCC unroll 22
            for (int fact : facts) lane += rows[fact][i];
            sum[i] = lane;
        }
    }
};

// ---- Looking ahead -----------------------------------------------------------------------------

// How many tables a search may visit.
struct Effort {
    int limit, patience;  // for Search::ways
    int finish;           // for Search::finish
};
constexpr Effort HASTY{300, 1000, 300}, CAREFUL{2000, 20000, 5000};
constexpr long WORK_PER_GAME = 30'000'000;  // a few seconds; after that there are no more playouts

// Judges ways by the network alone.
struct Instinct {
    const Network& network;
    Effort effort;
    Search search{}, endgame{};
    long work = 0;  // tables visited so far; asking the network counts as thirty

    // Every way from the table, best first.
    vector<Way>& ways(const Table& table) {
        vector<Way>& ways = search.ways(table, effort.limit, effort.patience);
        for (Way& way : ways) {
            if (has_single_bit(table.hidden)) {  // the last card is no secret
                Table known = way.table.showing(lowest(table.hidden));
                way.chance = endgame.finish(known, effort.finish) >= 0;
                work += endgame.size();
                if (way.chance == 1) break;
            } else {
                way.chance = network.chance(way.table);
            }
        }
        work += search.size() + 30 * ssize(ways);
        sortBestFirst(ways);
        return ways;
    }
};

// Races the ways that are close. It first tries every card that could turn up, and asks the network
// about the best way on from there. Then it plays further on, with the same cards for every way. A
// playout counts only how far each table surprised the network, so the luck of the cards drops out.
class Foresight {
public:
    explicit Foresight(const Network& network, long budget = WORK_PER_GAME)
        : instinct{network, HASTY}, budget(budget) {}

    // Takes ways that are sorted best first, and returns the one that stays in front.
    Way choose(const vector<Way>& ways) {
        vector<Rival> rivals(ways.begin(), ways.end());
        vector<int> order;
        for (Cards c = ways[0].table.hidden; c; c &= c - 1) order.push_back(lowest(c));
        // In a game that is all but won or lost, gaps are narrower and less is at stake.
        auto doubt = [&] { return 2 * sqrt(rivals[0].chance * (1 - rivals[0].chance)); };
        if (order.size() == 1 || !narrow(rivals, FIRST_RIVALS, FIRST_GAP * doubt())) return ways[0];
        for (Rival& rival : rivals) {
            for (int card : order) rival.atFirst += bestWay(rival.table.showing(card)).chance;
            rival.chance = rival.atFirst /= order.size();
        }
        ranges::stable_sort(rivals, greater{}, &Rival::chance);
        float stake = order.size() > 2 ? doubt() : 0;
        for (int playouts = 0; playouts < PLAYOUTS * stake && instinct.work < budget;) {
            if (!narrow(rivals, RIVALS, GAP * stake / sqrt(1 + playouts / TRUST))) break;
            // std::shuffle differs between standard libraries.
            for (int i = ssize(order) - 1; i > 0; i--) swap(order[i], order[dice() % (i + 1)]);
            playouts += ssize(order);
            for (Rival& rival : rivals) {
                for (int first = 0; first < ssize(order); first++)
                    rival.surprises += playOut(rival.table, order, first);
                rival.chance = rival.atFirst + rival.surprises / (playouts + TRUST);
            }
            ranges::stable_sort(rivals, greater{}, &Rival::chance);
        }
        return rivals[0];
    }

private:
    static constexpr int FIRST_RIVALS = 16, RIVALS = 6;   // at most this many ways take part,
    static constexpr float FIRST_GAP = 0.15, GAP = 0.03;  // none further than this behind the best
    static constexpr int PLAYOUTS = 240, DEPTH = 6;       // for each way; cards turned in each
    static constexpr float TRUST = 40;                    // the first look is worth so many playouts

    struct Rival : Way {
        float atFirst = 0, surprises = 0;

        Rival(const Way& way) : Way(way) {}
    };

    Instinct instinct;
    long budget;
    unordered_map<uint64_t, Way> bestWays;  // rivals often meet at the same table
    mt19937 dice;

    // Drops the rivals that are behind, and says whether a choice is left.
    static bool narrow(vector<Rival>& rivals, int most, float gap) {
        while (ssize(rivals) > most || rivals.back().chance < rivals[0].chance - gap)
            rivals.pop_back();
        return rivals.size() > 1;
    }

    // The sum of the surprises after the first card, if the cards turn up in this order.
    float playOut(const Table& table, const vector<int>& order, int first) {
        const Way* way = &bestWay(table.showing(order[first]));
        float surprises = 0;
        for (int turn = 1; turn < min<int>(DEPTH, ssize(order) - 1); turn++) {
            if (way->chance < 0.015 || way->chance > 0.985) break;
            int card = order[(first + turn) % order.size()];
            float expected = instinct.network.chanceIf(way->table, card);
            way = &bestWay(way->table.showing(card));
            surprises += way->chance - expected;
        }
        return surprises;
    }

    // Its chance is zero if there is none.
    const Way& bestWay(const Table& table) {
        auto [entry, isNew] = bestWays.try_emplace(table.fullKey());
        if (isNew)
            if (const vector<Way>& ways = instinct.ways(table); !ways.empty())
                entry->second = ways[0];
        return entry->second;
    }
};

// ---- The player --------------------------------------------------------------------------------

// The arguments of one call: the table with every card in its real place.
struct Layout {
    Table table;
    array<vector<int>, 7> stacks;
    int position;

    static int parse(const string& card) { return 16 * SUITS.find(card[1]) + RANKS.find(card[0]); }

    Layout(const vector<string>& stackTexts, const vector<string>& deck, int position,
           const vector<int>& completed)
        : position(position) {
        Table& t = table;
        for (int s = 0; s < 7; s++) {
            istringstream text(stackTexts[s]);
            int depth;
            text >> depth;
            for (string card; text >> card;) stacks[s].push_back(parse(card));
            for (int card : stacks[s]) t.up |= only(card);
            if (stacks[s].empty()) t.emptyStacks++;
            else t.bases |= only(stacks[s][0]);
            if (depth) t.depth[s] = depth, t.lid[s] = stacks[s][0], t.lids |= only(t.lid[s]);
        }
        for (const string& card : deck)
            t.deck[t.deckSize++] = parse(card), t.inDeck |= only(parse(card));
        t.setPosition(position);
        for (int pile = 0; pile < 4; pile++)
            t.done |= (only(completed[pile] + 1) - 2) << 16 * SUITS.find(PILES[pile]);
        t.hidden = PACK & ~(t.done | t.up | t.inDeck);
    }

    // Whether a move that was planned for that table can be made here.
    bool allows(Move move, Table planned) const {
        planned.position = table.position;  // advancing is part of making the move
        return planned == table && !has(table.inDeck & ~table.reachable(), move.card);
    }

    // The next answer on the way to making the move, and whether it makes it.
    pair<string, bool> answer(Move move) const {
        int card = move.card;
        string pile = "C" + to_string(PILES.find(SUITS[card / 16]) + 1), source = pile;
        if (has(table.inDeck, card)) {
            if (position < 0 || table.deck[position] != card) return {"ADVANCE", false};
            source = "DECK";
        } else if (has(table.up, card)) {
            source = stackWhere([&](auto& stack) { return ranges::count(stack, card) > 0; });
            if (move.toPile && stackToppedBy(only(card)).empty())
                return {source + " " + stackToppedBy(eitherTwin(only(card))), false};
        }
        if (move.toPile) return {source + " " + pile, true};
        if (has(KINGS, card))
            return {source + " " + stackWhere([](auto& stack) { return stack.empty(); }), true};
        return {source + " " + stackToppedBy(parents(eitherTwin(only(card)))), true};
    }

    string stackWhere(auto test) const {
        auto stack = ranges::find_if(stacks, test);
        return stack == stacks.end() ? "" : "S" + to_string(stack - stacks.begin() + 1);
    }

    string stackToppedBy(Cards cards) const {
        return stackWhere([&](auto& stack) { return !stack.empty() && has(cards, stack.back()); });
    }
};

// Every plan ends by turning a card over or by winning, so play never goes round in circles.
class Klondike {
public:
    explicit Klondike(long budget = WORK_PER_GAME) : foresight{network, budget} {}

    string move(vector<string> stacks, vector<string> deck, int position, vector<int> completed) {
        Layout layout(stacks, deck, position, completed);
        if (plan.empty() || !layout.allows(plan.front(), expected)) {
            expected = layout.table;
            plan = makePlan(layout.table);
        }
        if (plan.empty()) return "DONE";
        auto [answer, made] = layout.answer(plan.front());
        if (made) expected.play(plan.front()), plan.erase(plan.begin());
        return answer;
    }

private:
    Network network;
    Instinct instinct{network, CAREFUL};
    Foresight foresight;
    vector<Move> plan;
    Table expected;

    vector<Move> makePlan(Table table) {
        vector<Move> route;
        if (table.hidden) {
            vector<Way>& ways = instinct.ways(table);
            if (ways.empty()) return {};
            Way way = foresight.choose(ways);
            route = instinct.search.path(way.node);
            route.push_back(way.last);
        } else {
            int node = instinct.search.finish(table, CAREFUL.finish);
            if (node < 0) return {};
            route = instinct.search.path(node);
        }
        vector<Move> moves;
        table.tidy(&moves);
        for (Move move : route) {
            moves.push_back(move);
            table.play(move);
            if (table.turning < 0) table.tidy(&moves);
        }
        return moves;
    }
};

// ---- Weights -----------------------------------------------------------------------------------
// Row after row, each weight as two digits in base 64, with 2048 added.

const char* const WEIGHTS = R"(
f/f/gAf/gAgBgAf/gAgAf/gAgBf/gAf/gAgBgAf/gAgBgAgAgAf/f/f/gAgAgBgAgAgAf/gAgBgAf/gAgBf/gAf/gAgBgAgB
gBf/gBgAgAgBf/gAf/f/f/f/f/f/f/f/gBgAgBf/gBgBgBgBgAgAf/gBgAgAgAgAgAgAgAgAgBgBgAgAf/f/gAgBgBf/f/gB
gAgBgBgAgAgBgBf/gBf/gBf/gAgAgAgAgAf/f/f/gAgAgAgAgAgAf/gBgBf/gBgAf/gAgAgAgAf/gAgAf/gBgBgBf/gAgAf/
gBgAgAgAf/gAgAgAgAgAf/gAgAgAf/gAgAgAf/gAf/gAgBgAf/gBf/gAgAgBgAgAgAf/gAgAgAgBgAgAgAf/f/gAgBgBf/gA
gAf/f/gAgAgAgAf/gAgBf/gAf/f/f/gBgAgBgBf/gAgAgAgBf/gAgAgAgAf/gAgAgAgAgAf/gBf/gAgAgBgBgBgAgAgAgAgA
gAgBgAgBf/gAf/gAgAgBgAgAf/f/gAf/gAgAgAf/gAgAgBgAgAgAf/gAgBgBgBgBf/gAgBgAgAgAgAgAgBgAgAgBgBgAf/gB
hzhqfIgOe7gugvZkbsd5fWgwiUi5ggfygdf1hhgef9c4f8e6h0eGf+eDfyiGiBgFhqbtbjjQgmhMgCfhhVfGfYirjBiPhweQ
evhvhph8iug7WqfAhng3gEhujRiCg/g8edgrg9hcghgJfgifiDg2gKgogIh5hefjhyfEi4eWgqiah3fQgxiLhGe5fAi9gUhS
gRgzfMiPgDiCcHidg3izhMf6g6ixeye4hNmuhKg5htiCgwh5g3fBh9dngDhNgBh2c9g3cyhBf8gWf9gncDdBfhhvdNgAhKaO
hyhogbg8d6hFgyfPgqe1fSg4hLhchTfEhKh8hFgFftfBfJgJhjeNgRgBgdhmhXghiIh4epjHh1fqgPefiRh+e9g5hrh/g5ek
e9fyhYg2iGglhmeLgffZg2h7ilgygXgzgEgug/ghgFf0gfiBh9iBgcfif6hugufshvfygvchf1gaiQe5hBhNh1fUf8iFgPgX
gSg6d5hMgMgqgvg2hKiYfvfhfrflgbfzgwiwfsd2g8hmhOhUhCfhhUhJgwgigYhLeQfdfugTeZh9g8gkhxhBhEgre6gBhpg4
hKf6hnhhdPgThHgOg6fbfegqghhXg8etgwg0gDhFf2f5fXgshEfkgTgbglg7hOg4iMhbfUiFhmemgae6gZh4gFg6h5h6hKgj
f+grgvhBhYgKhlfOgPe3gkh8h6fqgghCfqg6hBgffmf4gWh2hVhdhKf4gChMgrfGf5hPg2eofKhCgeffhNfChRgbhOiMhSfs
gtg5eGgLfef2fkhEgAhTg3gkhoffhUf4gJh0gYgcgqhEgJgVhZgchCgSghfkfqg5eSeuf/fhc/iEgfgxh3gJhRhzfRgBh1hX
gwfNhEhReSgUg6gVhSgUfqerf9hEgfeZgXg2gSgsgCf2e8gfgnfSghgJgihJhBg1grhpflgshUeDf4esgfhTgWgfgchihcfk
foh2f4ghg/gKhKfkfrenghhVhJfie+gHfshRglgYfNfngPhTg+g7hYgegqhagxeZf0g/fggXeyfXhWflhCepgHhSg5gYg3gW
hZgwfsflf6gDgce5f9hWf1gfh0fbhWg/flg/hkhLf2gygIgUggeBfygQiSfjgufggHfkgvfDfCeRgnhDgzf8gThwfagAg9g4
gne/gqhPeqfKfbgehTgcfLejfUgQf3etg6g8gMgKgBgMfJghgVfmgwgMgFgzgjgLgghXgWf3g9dPfwemgeg+gmgIgfgwg1fE
f0hKgEfagsgQhcgNeleAgbgeg5gMcuf5fphDgUgifCgigRgrgnf1g7g3gyhdhDfNgChRe9hPiVfCeyf6hjeNfxgchIgQgzgG
hwgxfmfNfMgCfMckgagxgJhBhpf6gjg0fUgBhRhugkgWgbgXgGeqhGffhBf9g4fMgifjgfenftgUfShigTgTgAguf2gBgwhn
gjeGgKg+exd6fugmhYgJeafQeofjfweugsgngcgSftgafygXhBftg9gKgZgbgrgOfYg4hGeWg7c8gCfOgXgVgyflgmgWf8fO
f7hRf6fAgegIhJgKfKeNgRfig8f6c4gAgtgqgHgZfUgzgffsgNfAhbgVg2hIgrfsfJg6fMhNiKfheyg8giekfbg4g6f4gbf5
hugRhNfke8euena3gWhEgIhghGf9fuf3fRg3gQiTgOgPe5fPfvgqfyfOgQf6gKfsfmf0gQfdf+fCdxhagAgdgNf9fbgAgCgF
gvdPfGhFe6dafbgFhTgBetgfewe4fVfAhEg3gjgOfrgdf7gBhIfqg5gCgDgFgpgKesgbhYe1gzeXgQfIgKgugkfigkgQfEfO
fpgQf5dtg9gcg1gTfqfagBfYgkfzdZfxgzgjfxf/fTgwgjeSf8eqhffchDhJgOfzhKhHe1gfhZg6fIhSg7fCgSgshfg+hcgR
hIgkgHgEeSf+efYdhghZgjiSgafje3hUhbhRgOiDgEhRfygIf5gQgcdrfkgKgrgHevgHgGhWf2ebcCiZgggjgafZfBgAgJee
gnbtfFgafNdIfsf1gqgHe3fnfRfCfxfSg8gngNgXftgcgGf0hFfphCgHf8fNgUgceFgcheePghfPggfYgHgYgSfFfsgIeVfR
f7ggftcigmgZgFg2g6fagAe1gdf9b1gIg2gJfrfsfwgwghdDfueFhIfgg0hBfnf4gwgvfkgDf9hSfmh0gngBfnglhngjgxgM
gdgJf/e+eegsepYNhRgpg0hkf/fvdHiliAhpf+hKg8hVfMgJfvfuhAe3hQgwgcgOdogcgegQfkf6adhNftfdf7e8fbgBgYdG
ghZNeRggfmdSgKf+f/gGexf2fXerf7fhgzgqgRgifvgbgVfshWfyg1gMfyd+gQgOdrgDhZdngbfrgffrf/f+gGfAfef6eNfh
frgAfpcCgQgafogxgdf9f7eWgTgFctf5glf8fhf1fsghgpcUfeeRgofigrgWfagIhjgofxgKgjgzgSiFglgEemgPhugjgfgC
gkf8geeDeUhEfCXQg5gYgrhPfkftbLhYh7hWgJgBgbhWdGfYesfIhMfDfxg7gSgHegg5gfgtfqgdXnhqfLf8gFesfQgAf/eS
gZXXeDgXf2dUfzgAfSfue/f3foeVfifmgigQgUgSf+gXgVftgzfvg3gafwcqfzgHd4fwhPdPgTgJgTfpf1fafufCe5foeDfg
fnfnfibUfwgce7g1gWgDf5d9gMgVdLfigpfQfifsgBgsgjbffHdkf/fTgcfFe5gTg/gef9f/gGg6gEh1gHhKd7fuhnglf4gJ
fygYfPcAekg4fnY7gof6gZgxfrfxZtf/jGgZfueuhyhHahdjeBfYgde1gBgfgFfVeEhIgRfgfifBXmhdfYgXg5dxfhf/fifB
gQWAeTgBgGeHfif4esfqfVgUfmeSfjf0gkgLgSggf5gRgUfzg1f1grgTfxa5ewgQdXfmg6b8gCgigCf2fyfMfyfHeZfSdqff
fifbfnbse7gGeagqgigXf8dagDgHdIfggafhfegGgXgygja7fjdPfcfbgLeVevgSf6gvgVgEfzgZgUhkgdf7dcfWhIfSfdga
fEgTgDZpe7guf5ZQgZfugPgEfygCaSeViTgJf0eCh1hWbIbrc8fXgoeafvghggfJeqg9gYf0fvggYEg+fKgYgychfNgAfWgD
gCVmdRfpgPeSf+fzd1fzf3gofkeRfJf+gcfxgbgMgDgKgUfng0fwgYgTfQZZeDf6d2eoghbIf3guf8gIfdfCfhfEeDfSdVfc
f7erf1b5eOfteNgRgugdgJchfwgKeLfggcfGfkf4gUgwgZaBfTdce5fcf7dKeWgXgKgpgigCf9gOgMhfgGgEc1fZhKelfKgh
efgUfQYVfjgYgHXpgne8gSfRfngGZrdAgUf1f8cyhvgmaqd2cRftgzewfTgpgceOdhg3gKg8f1glYcgsfGglgybhfkgAfPgz
gDVYdkfigeewfUfsdcf1gShEfleNe0gJgIfbgVgSgLgAgXfhgnfzgDgMfaXuc8gHdhd5gJbZfog4f6gVfMeZfOe3defDcHfq
fyeMfmbZdzf1dXgTgZgqgIcPfjgAfDffgNeyfpfZgRg6gaZuffdkeGfUfkbyeggifugggsfpf6f5fxhEgOgccHfQg6eQevgl
d9gpeZWbfzgIgsZPgUewgSfSfPgHaxcFgYfgfrcuh7gma0bQbpfXfafofWgIgVeMfJgbgOg3gPgKZXgLfafngNaRfxgBerf+
f9Wrdjfiggfbfqf4ctf8gphQf6eoeQgOf8fEgYgOgcf5gKfkgmgCfzgNfXW1blf7dddpgEbOfVg+fjgZe6eae9fIdHe9bFf5
fzd/ffcjdmf2dGgOgRgvgLbsfWf1fjfZgZeYfxgBgHg0gTZCfmd1dhfLfTa3d+gydsgMgzfNe/fyfqgrgFhsa9e3gqbueRgQ
dXgMgAVtgXf8gmaEgAedgBeifIgTbcaLfXfXfbbDjkgWaJbRbCf1fXfKekgZgGd0fVf+f5f7gHgpZhf/fofrfRZYf4gAeagg
f3WgdHfDgyfkflf0dJgBg5hff6eheEgof0e6gbgCgdfvgMflgbf/gCgHfjVwaKfxd1dafqbpfFhKfZgrerd+eje6c8e3asgE
f1dyfgd5dcfocTgTgJg1gQarfIf2gBfOgOdjfyfOgFgygKYPftePdDfNfGZ+dQgrdlf7hAe9fefifVgQfrgVbbemgYcLdngS
cvgQfLVngfgOg1Zdf+eBf3eie2gcdeZne7fNfvbdjMf0apayaBfvekfmdlgSfdcZf3fRfpfKgQgPasfsfzfBfpasf4gBe8gO
fyYAc4e1hEf0fjf4dAgAhShXgDe2dzg2fweYgRf4glfogMfvgEgJf+frfUWdY+fjd4dTfWZye2hSfhg5eJeKeTe2cdenaZgU
gAdZfZdUdYflbogJgEg7gYalfAfqgDfIgKdYf1fOgBgvgFYaf6eccbfNe3ZEctgmdTfZgwecfKfofxf7fThCaVeff2aodAgG
cvfUfwXLgzgjg/ZDf2eJfxd+eggYdqaLeSeyfnbXi2fVbnZwZbgQexfMcWgVfNcBf0e4f1gogVf0befVf+e/fPZsf9gAefgp
ftZKcsemhageftfwdUf9hghRgRe2dchQfbeJgMf+gnfagUf2gBgJfjfcfcWXXqfidvc3fNaEerhPfEhKd9eAeQebcxedZmgo
gMcvfVdXdLfaa+gCgBhFgtZfesfZf+eugJc3ftfQf7grf6YBfsd5cAfHebYHcNgkdUfAgtd6fFfhe0faeegnale1fhagckf4
ckfNfvZKhGgHg9axfqdWfpdceMgjfQYbe9e2fta+jDfFbeZsYFgmeMf1dJgPetbEgce3fKgPgfgwb0fFgIgbfKbmgMgAeXhG
fha+cCeUhwgvfmfud6f/hshcgaemdYhgfMdnfygHgke/gaf+gAgTfYfKfLW9XAfcdocXe2ZpeghUfdhWd0ePeHeJdGePZ2hB
gRcqfQeOc8fkaAgKf3hHgqYNehfSf/efgBc1fkfHgKgdf0ZQfjd8bbfWeHXMbzg4dSeXgxdjfFftekeueShJaXehe/Z2b0ff
chfjglZghTgQgmaPfidKfsdOdtgtelaIgYedfpafiwercJZ+YJgxeDfbcpgTembRgmefesg6ggfobHe4gCf4erbYgRgAeVg5
fMbrbvd9iWhHfYfZeBgFhyhDguepdCh3fBdZfugfgdewgWgKgBgee6fAfOWKWIfceRbWelbSeUhOfChZdOeKdjeFdbd7aRhj
gra4fbeOckfWYqgGfZhPgsXseRe7gDdsf7cpfZe4gOgXfmZmfkd4axfcd3XFb5g/dIdjgidDfBf4eleteMgoZZewepZobNfR
a5dsembPhmgUgPaMfVdIficvdbg3fSZyeWeZfsahiCeVbwahY4gpeHfXbPgNenaBhFd9dviKgcfxcIesgNfqeFbmgRgBeChC
e5cZb5d2jMhsewe1d4gBh5gqgweDdZiYe+dNfthPgteAgMgMgFgpeUe0fRXSU9fdefZ+eUcHeMhLe2hZcbdhdRdjeIdTaaiE
g4YvfnfMb8fMXpgHfRhUgzYEdweygKc9fycpfNd3gagQfbZkfZdIaafQdoYAbahQeEcqgdc3fJfhcVetdzhNZZeLeCZEalfR
bwcnevcFiDgFgDbcevcLfTcjcwhIfPayfeeaf5adhad9cHataQgscqfja3gUeaaDh1dodJg2gkflb6eOggebdRbjgegAdzhC
gBgAf/gAgBgBgAgAgAgBf/f/gAf/gAgAgBgAgBf/f/f/f/f/gAf/gAgAgBf/gBgBgAgBf/gAgAf/gBf/gAgAf/f/gBgAgAgA
gAf/f/gAgAgAgAgBgBgBgBgBgBgAgAgAf/f/gAf/gAgAgAgAgBf/gAgAgAgBgAgAgBgAgAgAgBf/gAf/gAgBgBgAgBgAgBgA
gAgBf/gAgBgAf/gAgBgAgBgBgAgAgAf/gAgBgAf/gAgAgBgBf/gAgAf/f/gAgAgBgAgAgAgAgAgAgAgAgBgBgAgAf/gAgAf/
f1dle7fFgJePgfg0hCgIgUfjg0f2g5gAf9fQfffkgQgJgBf0fugIfngYfWe0exfag6gSgddWfofxg0gQgeg6fzgeebgAeugO
gQgqfLewgJglh1fzfUfofkfKfNgAdrgAgFgmgYgOfBfmf5eZfRfdhBhnf7e6g+fmdvf7eiPUb6iYeNg2gHfmgEgagadXfAhH
dkfSarcggfeefsb3cfXNd9kKO5gVgAdgfKddf/jUdefAfCgAdzfqfAitXufhfoewWGfMh0fqfveWcXg8KTh5dod8Y2f/gWgn
fvexfHfugUfngDf+gsgSgHfqgngMhKf3f2fDf1fTgUgMgUfzfjgTfngHeyfcfggHfegMgZf7gCf1gTgafQgNgZgUe5gSfXgD
gigEfyemfKgegcgBfaf6fdfegSfufSgRgDgKgVf0eif8f+fSfafjgbgnfjezgQfrZWf/eiYAf5gygHf2fCcyfOhOhXeNfehB
goemd2fdf+fYf3eqfWdnfWdKYngJgHdBeefjgTdzeRfdeYe/e2f0ehfWiQd5fjeSafgegfeOgCc9gTgoZZfzfWhKeWgBg6gj
f7ekfKgagEe2fdfifhgNgffWgQf9gQf3gBe4f+eqgggMgFgQfLgNfvgVfaf1gZgPfWgkgMhegLf5g8gdfrfzgBf9d4gVfhf2
gLfygIeIfBgEfUf/fSgAf5engKfyeAgJgKgTgLgPebgGgLfzfHfGfKf7e3fRf8fqdig5exdGgUfPe9fhfQeBc7hFhGeNgogB
hAfffGhJfjgigOeOgvgdgXYKeTgvgEe+fVgUhOcxe+fgdMbqgJf8e5b2h4fKendSi+gieseBgEcyfcffemeteuhshTf/gufU
f6dgengif2dmfGfqfjgGgsfHf2fbfdf1gPfQf+exgbgRgJgUfRgDfsgJfmfigugJe4fngpiDgIgDglgigZfdf6f+dMgOfugA
f8fQgNdpe2gTeLfzfZf9gafWgLfvdmfrgFgEf5gTekgLgLfnfLeifFfhePe8fZfigShEeVhugxbdemfTece9Ivgbgwe6gzfL
g3eugrhUfnhIgPgThFiPg9YNhygpfhhIfGgzhTd2gbfieTdBgtf4e4cXfcfGexbpgvf6cFe4gGeUcZePh8d7gEg8iWf/gpdM
gAcYeAgjf4cyfnftelf+gkfNfufNfbgDgTfNf9e7gTgFgPgRfbgBfhgDfCdVfhfzeTekg9ibgGf/gIgDgWe1f7f5dEgBfngW
f5fSgCbte3gjc1fffcf8gRgEgFfkd3fVgFgUftgJeOgEgUc4fMeKfNfoeOdkevfhgDggeUjLhKYVezfmeyf5OSfSgJfDgSe4
gUewghZ0gEhCgOePg0iNhdZPktgZfih1gwhNhdgchQfWfqePgMfmfMeOelfZe/a9hdfXYMelgEfRbnd6kcdJiVg9iHgAgya2
gFbvdogsf/brgWgbdmftgVfLfifPfVgRgLfXf2e7gTgdgjgNfZf/d/gKeHZtelfOegehg9imgDf8f3fughd9gkfxdYfrfugW
gDeHf2c2exhIc2fSfjf3gJhNgAfieZfCf6fifrfqedgCgPcJe6dWgIf6eTbxeufTfIfdd+kgh+X0epf8e/fGTTfFfiesfFe4
eaethDYRgng8gIe0f8hxhxaNmXgEdhiMhLg7hPgjhbe3gHhMeAfHgEfTe+fXfuZdeseLXQfRgCeQeDeCmfgGjrgdg9f/gWes
f/diekfhgAd2fmgBgHf6gRfKgEfqgKgAgBfAfle/gGgagNgBfif4fmgEe5e+e+fhgLf7gefJf2f9gCgPftfwf9f9dxgGe2gK
gEfpfYdzfKgOgJf2fTf9fseqf5fudJfzgAgRgEfleggIgEebfXe8fqf5fCeZf7fdbLgrdsgWfHfkd0f7fCfzeKg6gybzgDf5
fteQebdcf+gFgLZzfZdYf1gOgSgYhGctdvfdgsgcbBe+cQdSejeteAhodIeieYckcUfygVexgVbncNfBgjgCergOgVf/g0h8
f4eNe1gngifbf9gOgWghgcfaghgegvf1gJfgfqfegafOfzgBgXgRfvgKenexe/gWetgVgzgJgefmhLgXfMgcf1gEdigofBf3
gcgMfzeMfbggf7gIfffcfXfSgWfPedgFgrgHgTgSfbfUgFe5fJfbgqhQduewgBfpgEfqeSgcfKf6d+fQe2eWd5g7hhd4fUhb
fXeOe4fDgEfwfEfLejeVfmgtg0gYe5fYffeahIgUdWeceTeIe0gae8fMekfZgRePeBfxgFgTdNfze1fsgigkfYgffZf/gzfL
gDfFfGhIfTfwgThcgfgrgngjhWhEiZeMgof1gvgBgUeufVgLhVhtfwhEfQeogwfjfOgzhjg9ghgUhze7eig2gQhXecfOf7gC
gig0gKf2fThvhheUgheyfcgcgjfXgIg7gLg7fjg1gBhXg6fNe6gqhMikgKfEgOfXhee5e2gEeye9etf9fgc1fJfGf9gmeaih
fEfXfefZfwf3eFhTgCgTf4hvgZgqcUgggFgAhPgYeafFf4gNereFeGdEfvgehOe7eKfmfId4Xqg6h6hDgAfRfCgNejf/gBd6
fpgkfRfSf0fng1gtgkfsgUf4g3fafNfEgFgCfJf6ghgCf0g2fwfefbf6frgLiggNfdelf5gNgtfxf/fqgRhQfQgFgmgLfmgB
fff6hkgVe9gCfHgQf5gXhegbgVfxgGfsfxfqgSgegFgIgDg/gIgDg+ewf3gTgsf2gDgGfFgBgpf7fwgSgbgrf+gxgFhBgGf5
f0gqhLgGf6gJgHgCfzf/gDfogDfygrf7gMghgJhJhugrf6f9f9gcgXgAgDf8f/f9gjgCgDhBgggigOgSgChmf7gpgXgAgPg0
g0htgtgOgzhmf2hTgsgnhJdHhofCg1eWfegJfaiDggffe3fzgigMhrhZgWdngQfBfBeVgVg4g1eke/gdfzhSgZeFhKgNeIh7
fqexiYepgWiAf5fXfKfjgqhFgWediUgFh+fEgqfrhJflhAepgPfvgEgzhgeQfvhFisfZfjf9gkdsgFjQfAlNkTlgeYgsiNhi
fyg5mUjGhKfdgkibg+igi8dfhEeQh6gBiCdJbdgXmvfFhChhkQg7guexiJiViZfdqifagHj5i4kBhGhpgnmFh9kRjTf/fbm+
fFfjggeqf3gxgGgCgSe6f+ewgufDhXfdeygFfmhWhEhWfuf5hke6hthKgHd0fOfCgrgvhGehgqeseJgUftfBhJe7hAgwfFg7
fbgqfqg3hEhAiEgqgafQgPgYdWeng8g1h+fzg8fjgfhsgtegf1elgNhQgoeTgIhsj6fMeCf4e5eLhKhufgi+lRkvfsgtjGg3
eXfAnIiff8gAe6o6f2hMjbdchbdpgvltiOeGccg7luhBhlgoqUhmgvd2h4g8hgf5wmfGfBjBjGjujWkAgumOgvhUnegBfipz
fogpfqgGfAg4f3gEgLgRgOfWgffYf/gWgXfxfvfxfwgXfvfce/e9hNhSf1eef9f5hWf2hDfwfrdxfdf2f1fagOgahFfdd1gq
f7fogTe3gwhGhkftf+eogPhBe8fIh1f1hQhYgPfsgGgYgZfUg0f4f9gMfydNf5gzhPfsgLf9fDd5hChifThGk0hxfihbhAhI
dlfsj4hygMgGfLlzfLhxhBdzhHgefWlQhxdJfHgsmrhLhGgZl+gkfbdGiOgwgcgVvmgffogNgZhvhUhxe5iuhCirjLgBf/hs
eie3flgTfKgGf9gJggfJg1gJgGfpgIfyf7fxgOe2gff5fjfsfggChEhRf+ePgZgIg4gTg3dYgEevf4fMgfgQgegQgdf6e9fz
fWgIedemhQg8hIfufjfJgSglfue+ewglgqg/gCgQf4fYgvfJepfqfgf4fieXgpgphKfmf4gkgSewgmgpfDf/iXfHfGgNgng/
ebgLg8f6f7gdfZjyfogPe2fmgrgqeThUgXfVeAgKi2g0hYgDj+hFe+dsimfveQgGuXgvesffgvidkxggg+hyg8glejgAgee9
fsebetgZfng7eQfzgYfegagbfWfkgRe4f0fkgZeKfygDfufVfMgFgxhJfjfbfZgEhCgHhDcxfnfaggfMgKgMe/fdflfedafE
gJfNfEfKfShYfwf0gAf6gBg9fZfogGgJgQgQgKhGf0fffzfJeNfwfffmfAeug4gciWgyeWghhWf2hgfHfjfQggfDfcf+fugK
fZg2gbhjhDhIfMkSfJede3gYfEgZeYghghh6f/gug/f+iYiShfgPfteUgAfmephin1gcgMg3gEg5feiegFfpgMh5c/gBg/hC
gEeWfLf3fyf2f0f3f+fnf3gTfzfSf0fifrfhgMdEfnf7fxfYepgHgcf3fhfcfUgEf6fTgqbefpfTg2gLf0gMfkflf5fqeGfl
f3e3e5fKdVhJelgCgSfwgUfxfbfreYf7gPg6gPhOfrfWf6fVevg5fVfie9edg1f9eCgQecfTh6gRhBe0flfKgBglfifif3gD
gQgEgqgEgVgzf9hJfteke1gaf8gKfQfZeuiMgHiZfrfYiUhfesf8goggdcflfTgUiQhAggf1fvfTcigNfGfQffhpZtf/hQgF
f+cOfEfofqfwf7ftgqf5fCgTf9fVgFf1fsfVf/eEfsf6gNgAfFfpgEfPfIfVeRfte5etgXayf+figvgMftfqfyfdf+gccIfv
f5eSfEfcdigRezgVf5fvgjfzfjgGdvfnf2f4gegRfPfJfweveTfvgGfafQeIguf1dQgbeqgBiNhHhFeUfqg0g3hjgOfWgGfh
gyfZiDi/gGgbgQffgNehfog+gWgNgfg9f+gvgkjAhcfOf9eYdYg/gygIe4gQfYf5hfg3fpe6fsfLZpfVfTfhfphqeIf/hcgC
gQeEe3fggNeihSgegSgPfXf6f/fAfqfngTfufvetgEf2gWgMfif4gFfpfefdgGgXfge4fLeIgOf0gQgTf4f+f/ggewf+e2gC
f6fxf/eifsgKfefie8f7gXgIgHgGc0eqf7gif2f1e3gGf9etfmgVgefSfHfPgpfDdUgzfRg3e1gEbUgefsgqd/iWhTc6gSgL
gSe0hPeNf2f4gOaJfleYgUg+hFgWhudde5d2hYgtgEezcoeBe5fvd3hBdrewfmdSlOfdgnhwgbamc0eshAkGe7gNhbgBgykW
hlhOhBfSfZjAeTiLfHgLewguf7e4bcgOfBhIdMibgSf2fPfdgCfagcfrgWg5gofwhjggd6hagPdPjneIeKfteTd3gcd3hMha
i3f2evhdfziffzhYg/g0gegPfpflhWfreXe5freNhQg5gXg0gSfufGeIgVhbeMeNiSgRfsegd0e3gDf3gDeaf7f1gTg5gMgQ
gAfkg5gbf2gJgHgndzf5hggTeqgKfNh5hyfkf4fpgKe6gfgggIftgWedd2hYgTg1hWftgNeagMg4g3fkexgzfsfBeggBf9d/
iLhJiObZgDiLgOfHfLZmcEg4excPdzgRcUgkYjhOe9fPdJfRh0i8exiJfKhbfJe9h8gceFhocHgIjrf3cffIdecGidaAgmgJ
jFeLdjg3iKjegEf7gbgdgwgpfHeAiDd9eMhKgmeGjdhtgTflf3d1eubki5h0ccfcj8gLfyYbdladiYflfrcfg2fygMhvgegw
effei2gfgLe8ffiBZBg8kZhRdPgGeki1jNddfSf3g3cpgvg1gwb4facZjXiQfkhpfDfSggfBgShKhncKbIfsfgeSdTgAgPcA
hxh0gufRbAhIgueNgHa/ebgQb5dvhpfdd/gRbjgWhafnb8e9hmiedjhOf/h2e1fuhggOd/gVbnfai7hYdVhIdMc6gnZFhGgD
ihdefxgcg2izfrgbgIiVhzgUfhaMjtdCcofAcSd4gsePeKfbfCfhelfbhFg8d5f8i3gUd0W6hVZ2ibf+e+exgEfzf0hVgZgO
fodwf+hDgcfQfeiIbnhBkThZdAgSeBhphJfzfyfqflYahQgggsarg3bnhoiRffhCfgfEgZfVgBjKhaaQcggqgbezeRf/fpcG
fWhIhJgZcXgudxeLgdaledftdie1fyfQelgpeofqfoeVc5gOfse7eWhTf5h1hAflgzgvexhFb2fGgviEeShCZkcrf4X5gUfv
hzecimgwgNi7ghhYiCg7f7fzeuZvkHdpc6gGcnfghqevdefaf4g/c2gJgGgbf1g2ingLdtWeheZsiCf/fAfQf1figKh1gDgR
hQbhf+hBgaf1f4j4cFe2irg7dfgFdUh1hJgdfnfqfXbngHgLgWbqhVZ+gnh2f8gpfGe6gXgdgGifhmbWdOf6hffCemgAfjbK
gLitg+htedhEfGeQgkeBfifqf4dkjJgdfZhChKgAfzefdCgMeMf3fAhEf+hxfog8fGghf3hldre8fkh8fAhIV6dygwWng5fU
gyc+ikhPfzh2g5gog9i8gFfvgFb2h0eEcmecene1j0fxdJf5eoiFbzhyh5gVgUg9hBf9c4X3g0bVhlgPfgfDfAfTgWgqf4gR
iDb6fkiMgUgkfzj7dTfCg+gse0gReVhWgzgNfjfef7c+gJflgIdVhjaXhfhHgSgWe3fFgMfUgRg9h0dyeaezhve1fpgAfvct
f3jFfRhUeTjEeYfZg4eugMhLhCfjjfg4gofyiMhteebHdXf8fQdldLhOgehZfihieNgkhUiIdze0fmhdgag+Ygd9jUVjg4fe
fwbEi1gtfHh9fefxe/hkdme1e0ePhWe3eIfAf7gxiPgtfQgVfKiUeAjHhpgFghgYjQf+dWZQg1dIg3gGfre/gBfbglg3fzgW
iFccf4iKgIgif0kyeFeYfGgIfpgIefhyiPf0fzfTguekgGf+f9fEg9a1ghfhf/fSfffFgLfVf8hQhgfvfigUhle4gLgBf6bP
e+i5g2hodpjAfWflhCgMg0iJfZgTgrhehzgbi6jlf8deeNf3gWeCgihCf4gugCgZdphqiBgafSfBgXgWhUguWmduhmXvfyfV
dldnidh1ehgJf4f3fUhHd9fAgPfvh/fxeBeKgAgHh6g2fKfzg6itenjYfUfeg1fvhygBetcbgyfJfyfmgJflgJgIgrhYfpgj
hhe3fdhEfzglf3kNfOdXckfpgJf+fagph7fxgEfkfIfkg6gof6gVgPbBgneqgVfmdgffgDfNf5hnhmhCgqeuh2engogAgAdc
ePh8gwhEfWkEetfWgYhKhvhlg4hSeohVfVfYhpiWd2fFeGgPfib/hbgigtgegofgcig1iZiFgGfSgOfjhBgNY4e/iAbUgPf3
cmehhxhUfye9ehemgGieePf1gUf/hKhCebd3gfhFihgQeHg3hJh2fzilfGg7cKhnhigPfseDg0gwgkgJgaf1ghgEgkhUf1gY
gbgMgYgOfhgagAlKgPcua6fLhDf9f8hPgpf7geftgFgjh/hKfzhBf0dFg2eEgYgnebgJfrfef8jJhIhphfdxhlfRg1gAgTda
dqibhVhfhFhLf3f7gsiTiBhsgliTcZhRhefYhojsddejeOfNgMb6g2gcgJgRgyfqdjgEjdhXidgWhff6hEgMYlekhccsgcgM
bjgEgYhTeVdufedQgPhaeNgGe0hDhUiueodAfbfyhygCeugcgfgPg7jrgqglZEhpiRgTg9fNguh2gagfgrfGgrfxgqiKf+gd
fYhjgiflfbgsgEiygodQY8e0hggCfqgWfygPgvgHg2hOhmiQfshKfReFg8fRgWhqeHgnfhfofyiUgph5iJeVhCgJg9gBgRfb
f6iIgngMeHiGfBgJf4iHh5gMgMjedMhXhjf0fpjee+fqfef3gmaRhRgShIhqhHeZchfWjIh1iBgshafMfxgTbpfAhvetfrgo
YcjKg2iMe2dHfOdrh0hoebhMemgkh8jPeTdwgNgUiZfpe7iJghhuiKjAf4ihVMfGiLgfh5g1g0i6g0gkgnfMhifbhGhjgAgR
eHiRdgegfxgaf8iLg3eSWKeyhwf8fifUfNgngsgLhMhxiCiif+hdflebgee3gSiJedg9fcf7fqh3fphvilgdghhbg/f/gtep
d/gKgHg6g/hfgAgOeZh1iZg2gCjdcwgrgfg9eajocffofVfcgUdEhYfZg1feiccrd8doidhnimiBg0f8eugehbf7gHhtf9gt
Y7hMezhDfMcygAgphohXgHh2fOgbjoj6fMd9fDgzgfe8g1hqjAfXi/hufYgjUDhFg5gviviig2jJf3gYgtg0htgKg5iXgffy
dLiLeEd9figHgMe1hojWXafQgqgFfBe/frg3gqgQg9h8iqiegIiZgKeQg3gEgai+eUhHfZgEfbg0fIhiiRf5d1ingYgAgYhB
gQf7jLiuh+hBgNgCdmi7fkfEfZi0ewg5fmhHcBiRZtezgKeNhVdJitgZgdfXgNeLddcehmgEhkjtf2gJeTerjQjqeJjngDfD
Y9e9fQeyiCf1hwhngahSgGg6f5f+i8iBhEfQficXf+e7hrgZeddkhLhfeggYUShUgcg+iZkwhliSfzgXgneohjfohUglgWfB
e4h+c7fMgSftgVeki5mQZlfDeFgMfzfXfrhAgngUe+hShLfogUlWhGfXg/gygpimezhPfegHf4i+f1gLfVfdcdi5e7gAgJgw
e/cseMf4fWeOhldlfodnckfrfPkUfIYKfgeuhqkZgUf+j5hQhfg3c6hqgDd6euglcegBiLhPdLeCXGije0fTjtlPdcjsgWdT
e1fvfHe6jbj7hwfJiTgFjajHgVgEiwdpjaf/f6fugWgfebhmfGhXaqmKeoehgpgMg0gNg3dKgkgOgSgQgEfQgDgDgFhEgLfP
gXg6fEgogTgKghiThJiFfHfocmgOeohKgkgogOfkfigfhbgCgmiAgsfChcgSgIhrf5f0fmfogRgOhvg3a1fKeugCdhgAftfj
n8hFiklzhzhfgAfFfrWgkpdue1f8a7atkNhUhWiafcbrbve5fIfrkFjQmPeef3hagAcPdTgyeIkgediIfdhRhuf+hwfwg9b3
aofYh3eufMcOfYeTmzbzfyf8kggAkShqkMgOejaodvlkfof8gfevf1gBgzf8jijugAgAf/gBf/gAgAgAgBgBgAf/gAf/gBf/
gBgBgBgAgAgAgBgBgBf/f/gAgAf/gBf/gAgAgBgBgAf/f/f/gAgAgBgBgBf/gBgAgAf/f/f/gAf/f/gAgAgAf/gBgAgAgAgB
eGjgjMn0ZZjyjTfcknQxiVWeefePbhaDjWjpiRk6T5TfeWdza4qkgChJlNjIgooHdDd+gugUa7j6fnl5aMgJhYc5eNdIhPgt
V+fzf8krkHe8g9bRmsgZYciRkkgCmMdUdgamdKWljbksevjMjMlEeUhDflj3ePjVgBgAf/gAgAgBf/gBf/f/gBf/gBgBgBf/
f/f/gBgAf/gAgAf/gBf/gAgAgAgAgBf/gAgAgAgBf/gAgBgAf/gAgAgBf/gBgBgBgAgAgAgBgAgAgAgAf/gAgBgAgAgBgAf/
fmkshflDZ5lLhph9h4PGjwikdLclbHZ4h9kBkdkaZjUogbfSewnkgGjGk9jNiGmYfBdJf8glfgiXdfi+cJhPgbeHgKa1g/gm
ZTdOeTlyjadcgSdjkKhrZbiHjdeflRgCd5Yadqdij2kufch1iglzfGiLclkZdHh1gAgAgAgAgBgAgBf/gAgAf/gAf/gAgBgA
gAgAgAgBgAf/gAgAgBgAgAgBgAgAgBgBgAgAgBf/gAgAgBgAgAgAgAf/f/gBf/gAf/gAf/gAf/gBgAf/gBgAgAgAgBgAf/gA
gPkPiQktcolUhzhyiTQrjcjubCeAcBdjhhkVjVjRZOX7g1fMdMj+jtibkDhwibkaf3dchGkBiuh+b1h4ehgie4cee0bLhZgR
c2dSgAlakkb4gZcVhgiVX2kMiafxmFgSe9YNeafDi/kAgWgphzkcf0kiZgkTegitgAgAgAf/f/gAgAf/gAf/f/gAf/gBf/gA
gAf/gAf/gAf/f/gAf/gBf/f/gAgAgBgBgAf/gAf/gAgBgAgBgAgAgAgAgBf/gAgAgAgAgBgAgBf/f/gAgBgAf/gAgAgAgAgA
gslIhCkCeukhfRgJhwR7jmiNcSeHZReVhLkoi7jPc2ZwgdfvfXh2jshoiaiTjeirfndrhWjUjFgHcwhUggf4eTe8gReSivgz
ePcchUkpiHaahOfnfQh8Yilxh7aAmdhkfsXNflf2isjlhWf5hblBfqjOZIkYgfhwgAgAgAgAgAgBgBgAgBgAgAgBgBgAgAf/
gBgBgAgBgAgBgAf/gBgBgAgBgBgAgAf/gAgAgAgBgAgBgAf/f/gBgAgBgAgAgBgAgAgAgBgAgBgAgAgAf/gAf/gAf/gAgAf/
gskzhOiLfNkjdNgiftdoirhrd4hSXYe3hWjdi5jCfIalgygvhHeBj5gtiGh+i5iZfMe/h4hvi9f6d6hJgggWaicVgVf/irhR
etdthtkcifbBgof6dJfrZxluhwcTlngGfdYPhLelh9ilhAg2h5klfKi3WDj3f6gvgAgAgAgAf/gBgAf/gBgAf/gAgAf/gAgA
gAf/gAf/gBgBgBgBgAgAgBgAgAf/gBgAgBgAgAgAgBf/gBf/gAgAf/gAf/gAgAgAgBgAgBgAf/gAf/gAgBf/gAf/f/f/gBgA
gtkZhIfof1kHc+hUfegQiFhYdvi+ZBdihyieiQihhNcahzgqhqbXiqfchGiVjDh4dkgfieilhEeHd6gshQfbcgfWhSiCjfhQ
e6esg5i4igclhReIcFfAeYl1iBehmLgzhBYRhhgSilh7hZhshhjTfjhPWRibh2hqgBgBf/gAf/f/gBf/gBf/gAf/gBgBgAf/
f/gAgBgAgBgAgBgBgBgAgAf/gBgAgBf/f/gBgAgBf/gBgAgAgAgAgAgAf/gBgAf/gBgAf/gAgBgAgAf/gAgAgAgAgAgBf/gA
gLkQiyepgHjvdIhXgCg8gVhWfhgkcYedhiiBf/g4ixfSg9gthgZ9iCfohjjXiggLfMhphIitg1dOf9hAhlgGbieAhWjBjlg2
hdhChljGhWezh5f6b7ejgOlBiheymsfYiBcih/fcjWhqh/iQiAidf0dgVag2iHg8gAgAf/gAgAf/gBgBgAgAf/f/gBgAgAgA
gAgBgAgAgBgBf/gAgBgAgAgAgAgAgBf/gAgAf/gAf/gAgBf/f/gBgAgAgAgAf/gAgAgAgBgAgAgAgBgBgAgAgAf/gAgBgAgA
gYlJjxcEgZhudThngthnezgCftf2flfzirgYeogti1hFhhhWidXmfif1glixhKePfIidh7iugcdSfOe/hVgPaperiNj0kCgE
gkhtiuh5hqhlhhevaHeUhGjViOeEi5fKjMZ2iZeyjxhiiCjKh+hZgUcsV5hUh/gtf/gAgAf/f/gAgBgAgBf/gAf/gAgAgBgA
gAgAf/f/f/gBgBf/gBgBf/gBgBgBgAgAgAf/gAgAf/gAgAgAgBf/gBgAgAgAgBgAgBgBgBgAf/gAgAgAgAgBgAf/f/gAgAgA
gykFibbfg/hhdChwhaireagogLdqilfsildtczf3i/h3gHiMiHXwfRf4h1iph/ebhXj+gThWgndfhBdjhBgWbDgEihjVkAfq
cjiCh2fqjpjShRfiaUdui8h9iwgpj6d9j4aiixfXjWg7h4kzhferhdb1Ykg6iIgzf/gAgAgAgAf/gAgAf/gAgAgBf/gAgBgA
gAgBgAgAgBgAf/f/f/gAgAgAf/gBgAgBf/gAgAgAgAgBgAgAgBgAgBf/gAgAgBgBgAgBgBgAgBgBgBf/f/gAgAgAgAgAf/gA
gvjFiJbkhMe9cIgyhUiwc+gWhpe/liekjDaNZgfYizjzg0h2h+XSc3eziWhtiOeJhZkVgXhUgKekitblhwhPgSiskHiSjyfK
b3iYhshIhekZfTgmb5eMj4eriXfmkEd5jmeviogmkNgwiclghmdviNdJjThUfrgSgBgBgAgAgAf/f/f/gAgBgAgBgAgAgAgA
f/gAf/gAgAgAgAgBgAgBgAgBgAgAgAgAgAgAgAgAgBgBf/gBgBf/f/f/gAgBgBgAgAf/gAf/f/gBgAgAgAgAgBf/gAgAgBgB
hej3b3fDg+cecggHggigfbgtlmc+lBh0gdX2ZgdQOpmwh3gCjBWtXTcgiUhkh3eml0iBcaieghfRjBdVhsgkn1iLnud8j1g/
dxiOjNg7gbjCb6jZZpeDiTajh5gfjBeBimd7ithskaeLjWlVksQsh2e8nOi6TOgNf/f/gBgAgBgBgBgBgAgAgAgAgAf/f/f/
gBgBgBgAgAgBgAgAgAf/gAgAgBgAgAgBgAgAgBf/gAgBgAgAgBf/gAgAgAgBgAgBgAgBgBgBgBf/gBf/f/f/gBgAf/gAf/gA
f1nhlAicjOl0dvd/cKfSisaEcadXbCkDiEjzfIfDfveAgwZsiTY/gVXFaMlBj5bngoapSQlPjogDd5fUYUf+dTRllKNJjTfn
fTZWj5nKf3V+S9pWa8hoeTUpjCfOm2ojeBfncwc5hFctdIi/jPYDbZYVl8lrbHfVgAgAgAgAgAgAgAgAf/gAgAf/gBgAgBgB
f/gBgBf/gAgAgAgAgAgAf/gAgAgAgAgAgBgAf/f/gAgBgAf/f/gBf/f/f/f/f/gAgAgAgBgBgAgAgAgAgBgAgAgAgBgAgAgA
f/gAgAf/gBf/gBgBgAgAf/gAgBgAgAf/f/gAgAgAgAgBgAgAgBgAgAgBgAgAgBgAf/f/f/gAgAgBf/f/gBgAgAgBgAgBgAf/
gBf/f/gBgBgAgAf/f/gAgAf/gAgAf/gAgBf/gAf/f/f/gBgAgBgBgAgAgAgAf/gBgAgBgAf/gAgBgAgAgAgAf/gBf/gAgBgB
gBgBgAgAgBgAgBgAgBf/gBf/f/gAgAgBgAgAf/f/gAgBgAgAf/gAgAgAgBgAgAgAgBgAf/gAgAf/gAgAgAgBgAgBgAgBf/gA
eih9giechlgNiwezfFbqedgkeff8ZYcLeEiInLm7ayhBe+gIfrnghwd5kgf6lYhie1hMbNksbUgbXXc8badAdVbdgfezmPg+
cBfthdg+hxf+eWdej3hSbmiCf0gAohgZchd5g0ankrpsgrgKh4hUm1Z+f8kOe+hxgBf/gAgAgBgAgBf/gBgAgAf/gAgBgAgA
gBgAgBf/gAgAf/f/gAgBgBgAgAf/gBgAgBf/gAf/f/gAgBgAgAf/gBgAgAgAgAgBgBgBgBgBf/gAgAgAf/gAgAgAgBgBgAgB
fBfnf/fjggkVhpfTcAYigwkxd8e5aYdrdih1k1m0g+gAb/gzgckNhnd+kKhUj9gQfNf+ecjUa0hjXQY7eGgudTa9lFhXlyjr
cPczipgYhpdwcOhwjkipcHknfjdwmtfldvb4ebdGlan8gPmniyiJktb1gijEetirgBgBgAgAf/gAf/gBgBgAf/gBgAgAf/f/
gAgBf/gAgBgAf/gBgAf/f/gBf/gAgAgAgAf/gBgBf/gBf/gAgBgAgAgAf/gAgAgAf/gAf/gAgBgAgAgAgAf/gAgBgBgAgAgA
fhnFhhgqhCkLdyfqbOaUecjNdBe7aafHeofqjsl0gvetblgOeuhii9ekgwi+jfhccVd+fQiMeFgEXjZWbvftaoakjSd1jrik
dceUjTktkpcwbDkiiCi3bviogBehnhgQe5evdPf1gTmpgah+f/hPlUZ+jrijecjyf/gAgAgBgAgAgAgBgAgAgBgBgAgAf/gB
gAgAgAgAf/gAgAgAgAgAgAf/f/gAgAf/gAgBgAgBgAgBgBgAgBgAf/gAgBgAgBf/f/f/gBgBgAgBgAgAgAgAgAgAf/gAf/gB
hqoAkZglgMiFgve4cFdpekjEcvfdeefOeHhlgeihgUeeeDe1fieRjad9i0i3j9gNfBdCd6jaeKiHZ+dTeBfmbja1kTeHlehT
d0eCjPm0kVW3bRkogiiGaTise8b3mSeKfef/eBcgiqj7ihk1e6iqkvaGj0hRdJingBgAf/gAf/f/gBf/gAf/gBgBgBgAgAgA
gAgBgAgAgBgAgAgAgAgBgBf/gAgBf/gBgBgAgAgBgAf/f/gBgAf/gBgBgBgBgAgAgAgAgBgAgAf/gAgBf/gAgBgAgBgBf/gA
hEmpkhhOgdmFdVg4cCfDfPhZb2gCfoepeFiEgRi2deeFcidMh/dqh7cij7jriShXf+gTfDkpedhBaScEbwheaxaniScwkCiC
dCbVjnjgk4WAdGgff1hNbVh3e1cwnleTgPd9bobgijjCgGkCipiai4ZwifiTdijOf/gAgAgAgBgBf/gAf/gAf/gAf/gBgAgA
f/f/f/gAf/gAgBgBgAf/gAf/gAgAgAgBgBgBgAgAgAf/gAf/f/gAgBgBgBf/gBf/gBgAf/f/gAf/gAgAgAgBgAf/gBf/f/f/
g8k9jygzfEkmfwgBb2gld6eKbqgmfif0e6g2fEhke5bUe+axk3ariVeWiXiIitgkiJfzeBirf+hfbFg8boj2edZ5j2cRjmfI
dWdaiejNk1WPbvkhfrgsbggLf5b0nQccgfg6cAd8kZiogMldf7jmhvZChpjBdfiPgAgAf/f/gAf/gAgAgAgAgBf/gAf/gAgB
gBgBgBf/f/gAgAf/gBf/gAf/f/gBgBgAgAgAgBf/f/f/f/gAgAgBgBgAf/gAgAgAf/gBf/gBgAgAf/f/f/gAgBgAgBgAgBgB
hJn6k0jRellRfQhNc+encIfgb3iHeieKdkgrfDhKYJaheVabjbZRjGglixh4i5g4fggFdYjTgRfncsescqgYbgaUjmcvjve2
cWc3hXlykXYDcCl7d2fDgIiYf1dMkrdiidhGcAcXlwg4f9jJgxjLfYYegqkGdWhvgAgAgBgBgAgBgAf/gAgAgAgBgAgAgAgB
f/gAf/gAf/gAgBgAf/gAgAgAgAgAgBf/gAgBgBgBgBgBgAgBgAgAgAgAgBgAgAgBf/f/gAgAgAgBf/gAgBgAgBgAf/gAf/gB
iKo2jfh6eFk/gzhheQcGbed9b4hIdNeVfihRe8k3UWaUepZWjiZ5i6fQfxijjafHfafGfQkFiAgVdlaydGg5bzaekfcbjRdt
c8a6g8lrhya5eNmycnfdhiiogqeemOeliIakcOdtk/hif9j1jiiCegaEiqkHdIiJgBf/f/gBf/gAgAgBf/f/gAgAgBf/gAf/
f/gAgAgAgAgBgBgAgBgAgBgAgAgAgAf/gAf/gBf/f/gAgAgAgAf/gAgBgAgAgAf/f/gBgAgAgBgAgAgAgAgAgAf/f/gAgBgB
hun4jVfseKmTfzhfeLdccLflc9hPdde0hnh7iOirWjZ7fPYUilZ2gjgzgyhmj1erdkenewlZiOgJcab/gKhTaOaoi2cXkTcM
cMbijzmfivcTb7kffMfUkTgpgff2kbe6ize2bMcckOgyfXkZighvexbXiCjgdYh0gAf/gBf/gAgAf/gAf/gBgAf/gAgBgBgA
gAgBf/f/gAgBgAgBgAgAf/f/gBf/gAf/gBf/gAgBgAgBgAgBgBgAf/gAgAf/gAgBf/gAgBgBgBgBgAgAgBgAgBgAf/gAgBgB
hsnXiphgZplPgmffb8cgb4ewcefQahfWizh1g1h+YbbsdoZpiQXdh1gEhEiWiOdKfZfZchkFiwhJcVc8d1gqdeapjlcyj2b7
ccbLi/ldjMdbdKlLgffWmDjbidf5kEgXjEfFcKf/kogtfPi2iOjXfraQgxjJcfisgAgAgAgAf/f/gAf/f/f/gAgBf/gAgBgA
f/gBf/gAf/gBgAf/f/f/f/gBgBgAgAgAf/gAf/f/f/gAgAgAgAf/gBgBgAf/gAgBgAgAgAf/gAf/gAgAgAgAgAgAgAgAf/gB
g5mvh0i+WblxdxcPgOZYawh8c4iMeAbujyj7d7k9gReqfxcvkAdDilg2gWirhchydWdeXYhZi/iIcTeddnb7myfGj4bJjuZO
d7bTjNikgbgDhOh1f4frlUi2jIfhkpfdjChPdFcnjOf4eVhyhQkWgQd8f1guapgIgBgAf/f/gAf/gBgBgBf/gBf/f/gAf/gA
f/f/gAf/gAf/gAgBgAf/gBgAgBgAgBgBgAgAgBf/gAgAf/gBgAf/gBgAgBgAf/gBf/f/gBgAgAgAgAgAgBf/gAgAf/gAf/gA
e0hrf5dUgMhJdAfnfCe7eHhDfXdXbdhsetfOfTigcXf9fTf8gndff9fgeliNgegMcheyghggfOgHf/fkg0cNcTeTfxYvh9gZ
fferfmhqfUeca2dtdefzgUf/eBgbfRgGaybUf9g+jfeibUkggdgxfceHfNgOf0f7gAgBgBgAf/f/f/gBf/gAgAgAgBf/f/gA
gAf/gBf/gBf/gAgAgAgBgAgAgAf/gBgBf/gBgAgBf/f/gAgAgAf/f/gAf/f/gAgAf/f/f/gAgAgBgBgBf/gAgAgAgAgBf/gA
gBgBf/gAf/gAgAgBgAgAgAf/f/gBf/f/f/gAgAgBf/gBgAgBgAgBgAgAgBf/gAgBgAgAgAgBgAgAf/f/f/gAgBf/f/gBf/gA
gAf/f/gBf/gAgBgAgBf/gAgAgBgBgAf/gAf/gAgAgBf/f/f/gBgBf/gAgAgAgBf/gAgAgAgAf/f/gBgAf/gAgAgAgBgAgAf/
gBgBgAgAgBf/gAf/gAgBf/f/gAgBgBf/gBf/f/gAgBgAf/gAgAgAgAgAgAgAgAgAgBgAgBgAgAf/gBf/f/f/gBgAf/gBf/f/
e3isiVenecjig5f4aUe6fZf3dFhMbocud2irhZg7edbzaahsenirgSfLhdfsiMf9eSc6bCj6hAe0bkW8eVeffzeSgafeimdx
dad+ghgWjGbsdKgXjFjwfvgBgifXkPiGhwaTZyb9jde0fbf4jQg5ecd5fTkmbShcgAgBgAgBgBgBgAgAf/gAgAf/f/gBgAf/
gBgAf/gAf/gAgAgBf/f/gAgAf/f/f/gAgAgBgAf/gAgBgAgAgBgAf/gAgBf/f/gAf/f/gBf/f/gBgBgAgAgAgAf/gBf/gAgB
fZm3ijgBhKjohOf3f6fgb2fsc2dub6fIdZdnhoiAfxX7a0hde0jygjgbhMiPh+eWeJe4csjedVg7decccge1cbdok9dsh0dM
ahe8fylDiDWwb8isjWiwb+jmf8dPjSecfkbdXtcwiFeFeEj2gGh8b6f6giikZChYgAgAgAf/gBgAgAgBgAf/gAgAgAgAgAf/
gBf/f/gBf/f/gAgAgBgAf/gAgBgAgBf/f/gAgAgBgBf/gBgAgAf/gAgBgAf/gAgAf/f/gBgBf/gAgAgAgAf/gBgAgAf/f/f/
gVltgVewhNiSfAfrcFeZboh9cNejaIe/d6fOhPjCdXWNYkiTc/hthBgTfLiueTeebDcfaUiRfth1dFemcOe2fHdGiPaZisdV
dKfihQjBhMYsbYioidhsdIiZfGZvmAeVeWc1Zncoh3fyfAjtiJhOdCbEeLglbKfWgAgAgAgAgAgAgAgAf/gAgBf/gAgBgBf/
f/gAgBf/gAgBgBgAf/f/gAgAgAgAf/gBgAgAgBf/f/gAgBgAf/gAgBgBgAf/gAgAgBgAf/gAgBgAgAgBgBgAgBf/gAgBgAgA
hUmoi5f1hvkDfTficjdQd7hybrfXb0etd/fxhLjfdJXwZxhSehhFhTf8gUhgiOcoeNcJdpgzgwgoe9g9bZfBebcyiDaCiDbU
eGhRh+kWhjaVdYimjIg4dIgVggYKjBd0e2csd/eLhigRe0iOf1gTdjawfWiPd+hdf/f/f/gBf/f/gAf/gAf/gBgAgAgAgAf/
gAgBf/gAf/f/gBgAf/f/gAgAgAf/gBgAgAgAgAgBgBf/gAgBf/gAgAf/gAgBgAgBgAgAf/gBgAgAgAgBgBgAf/gAgAgAf/gA
htlOiHhHhJiqdGfHb5emeKgXb0esbzd/f5gRg7jReNZSbhglf+fAhsgFgZhrgfdidaeDcpg9gTfhdqgla2dwbdb3jHZVhgbC
eyfhiQi5hMagdLioh9gfeQgbeNZ6l4d/eNfOfgeFhfgGduhSgdhKd+ZTfDgzcXhdf/f/gBgBgAgAgAgAgAgBgBgBgAgBgBgB
gAgAgAf/gAgAgAf/gBgAgBgAf/f/gAgAgAf/gAgBgBf/f/gAf/gAgAf/gBgBf/gAf/gAf/gAf/gAgBgAgAgAgAgAf/gBgBgB
fykTgzgrghjfc7e5YzePfWf2aKebdlfAhKiugzivelcSfegihTeRg6fkhAg+fNh6d1fhexf7gwfBefgHaDeTdrb1iedChcay
eXe5g9jyiAcAclgEhLgAe2f3fCdblddveXfgflexijfVe7itfSgQeHY/d8gDeughgBgBgAgAgBf/gBgBgBgAf/gAgAgBgAgA
gAgBgBgBgAgBgAf/gAf/f/f/gBgAf/gAgAgAgBgBgAgBf/f/gBgAgBgBf/f/gBf/f/gAgAf/gAf/gAgBgBf/f/gAgAgBgBgA
fvlofLhSgNjAeKeTbReJfDf3a2eCf3eygjg9gMiSfZcigSgNhRbkgqegehgZhJfUene+dsfUg0eafIfjbNfBcbdGjCZyf8bC
d1ftgpjyiKcbcDexhgfJgOgYe5fklAfoepccgXf6iafYfmjthQiJbyddc7gkfHgbgAgBgAgAgAgAgAgBgAf/gAgAgAf/gBgA
gBgAgBf/f/f/gAgAf/f/gAgAf/gBgAgBf/gBf/gAf/gBgAf/gAf/gAgAf/gBf/gBgBf/gAf/gAgBf/gAf/gBgAgAgBgAgBgA
fqlIjFg9fmi2cceoeudxerfzayejeYfxf3htfnhef9eghMfohIamgLfAhSh1gwfEe8fwdthIgPflgIe1fXd3e+cGkeenhxdO
ZodWhSjDhedfcpddgbe8gJf7eEfnh5gvfHe6f2fOi8e6fViefpgReDaNc+hVfLgegBf/f/f/gAgAgAgAgAf/gAgAgAgBf/gA
gAgAgAf/gAgAf/gAgAgAgBgAf/gAgAgAgBf/gAf/f/f/gBgAgAgBf/f/gAgBgBf/gBf/gAgAgAgAgAgBgBgAgBf/gAf/f/gB
f1koh4fCfqgefXbBcYfEftgkbje/c9gUgAgdd4fdgffpice3g2aafdd0gtjAhWe2gAb6eri/eSeXf1dyffg6e4ePjncbhYbS
bjcPf8i+hNf/areOiDeOhHgmfGgpj/fOepaqfVfQjofEf4iQhbe4eIaxdRi3gUfhgBgBf/gBgAgBgBgAgAgAgAgAgAgAgAf/
f/gBgAf/gAgBgBgBf/gBgAgAgAgAf/gAgBf/f/gAf/f/f/gAf/f/f/gBf/f/gBf/gAgAgBgBgAf/gAgAgBgAf/f/f/f/gAgA
fMksiFfhfUioc7axaufGfBjDbogkYzf+e7g1apfdgjhBhac2g5ZRdhcwg3ivgTfee5bRfMjTcFf0gmeVfZged3eBjDbFg8bv
aHeSezjqhofsdfe9gXfdhIh6fzfZkmgLgrehe9ehinfMhXiWhxgrfEeJhBg3gSgDgBgAgAgBgAgBgAgBf/gAf/gAgAgAgAgB
gBgAgAgAgAf/gAgAgAgAf/gAgAgBgAgAgAf/f/gAf/gAf/gAgAgAgAf/gAgAgBgBgBgAgAgBgAgAgBf/f/f/gAgAgBgAgAgA
fUjiidekf9ildOcwbKdZeof2ZZftYNhYgLhJamdlc0iYhMZrgKaeelcEh4iAhogGf3eDhLhGaveTezfSfgf1f+eshZYthKdu
ahaBfmiKhcgabMgUg8f3hIhogWgDlUeufjcHelgUhsffgNh6hhgqfagNigf1faf9gAgBf/f/f/f/gBgAf/gBgAgBgAgBf/f/
gBgAgBf/gBgBgAgAgAgBgAf/gAgBgBgAgBf/gAgBf/gAgAgBgAgBf/gBgAf/gBgAgAgBgBf/gAgAgBgBgBgAgBgAgAf/gAgA
gAgAgAgBf/gBf/f/gBf/gBgAgAf/gBgAgBf/f/gBgAf/f/gAgBgAgAgBf/gAf/gBgAgAgAgBgBgAgAf/f/gAgAgAgBgAf/gA
gAf/gAgAgBgBf/gAgAf/gAgAgAgAgAgBgAf/gAgAgAgAgAgBgBgAgAgAgAgBf/gAf/gBgAf/gAgAgAgAf/gAgAgBf/f/gAgA
gBgAgAgAgAgAgBf/gAf/f/gAf/gAgAgBgAgBgAgBf/gBf/gAgAgAgAgAf/f/gBgBgAgBgBgBgAgAgAf/gAf/gBgBgBgAgBf/
eVjpfdeqdTfGf6digDhpdggwgOf0igg1gmflgsgVcPe/f7e4fEebhOgufdh+hng1dSdzecgsX0gPgXdneUgBetgIgzf6f7hv
eldXh+h4hLePemdVbcW+eredhAc2jYeShVg7dVgMdZcKdsjWhAg3dLdFgTilZphBgAgAgAf/gAf/gAgBf/f/f/gBgBgBf/gA
gAgBgAf/gAgAgBgAgAgAgAf/gBgBgBgAgAf/gBf/f/gAgAgAgAf/gBf/f/f/gAgAf/gAf/gAgAgAgAf/gBgBgAgBgBgAgAgA
hbkhgiengLgEaXbQexi1ckgWeWd/kCfbhHhJftguQtWmYtXLgbgffmgjf2gtgkgMgtf9fIgfXphhhOWidQfOfwf7iHcviNjK
hGeZc7h2hphccac0UYbZaEiBhyXikveSg5jbTdgXhObkZVjbgLe4a3a6hnhcWWhqgBgAgBgBgAgBgAgAgBgBgAgBgAgAf/gA
gBf/f/gAgAgBgAf/f/f/gAf/gAgAgBgBgBgAgAf/f/gBf/gAgAgAgAgAf/f/gBgBgAf/f/gBf/gBgAgAgAgBgAgAgBgAgBgB
hUjIhJglfshec5bXb9jAdKgYc0dkkjdJiXhOfYdxTcVHenaNa0h1g7ibfhfbgGg8hqdrccgNY4gehHZta+gWgIehhDeGg5it
iMeafPjzeoiPdFeTVtemd/higEYOhyfcgDiVU6fYhFc7Z0ipgigIcmasaMgRXIhOgAgAgBgAgAgAgBf/f/gAgAgAgAgAgBgB
gAgAgAf/gBgBf/gAgBf/gAgAf/f/gAgAgAgAgAgAgAf/gBgBgBgAgAgAgAf/gBgAgBf/f/f/gAgAgBgAf/gAgAgBgAgAgAgB
f1jOeufBeNiFfpeZchhUbqf7esc+kEeehXhVgQgoZqYIeQdGbyhPhrhUf5gdh9fXhSfwdHhCZogldrdRcffSfeb5h4cDhXga
hyecezjygseffJdbaYfNhgfygebRidd7fBiQZGfohXdmbvhKgLe9b0cubwe0bOhAgAgAgBgBgAgAf/gAgAgAgAgAgBgAgAgA
gAgAf/gBgAf/gAgAgBgAgAgAgAgBgAgAf/f/gBgAgBgBgBgBgAf/gAf/gAgAgBgAgAgAgBf/gAf/f/gAgAgBgAgAf/f/gAgB
gHjEgtdhddjOgGfKdXf/e9g0erd2jNezgvhig1fodvaKeze0cWfmhvhHgOfMg5gAhPfAclgVbJgQbxfGeigmctbPhIa4hLde
hxfAg+gPgag9eCfychgxirgigReNhlf3eqhCcYfPhofEcwgFgLgjZicCX2gubggzgBgAf/gAgAgAf/gAf/gAgAf/gBgAgAf/
f/gAgBf/gAf/gBgAgBgBf/gAgAf/gAgAgBgAgAf/gAf/gAgAgAgBgBgBgAgBf/gBgAgAf/f/gAf/gAgBgAf/gAf/f/gBgAgA
fpipgRcWdyjRgfe9cfepeegaf/e0izgNfWgkgOgZfcaMfdgGelfFhLg7gWgHiQfbgfehcKfZdVfscwhXdtfWeEb3hpblhHcR
ghfsiCiDftgOgEd/gxgZiCfHgYfukMfEfohSenfRhrgBehe9fTg8b0ffYYf1e0f1gAgAgBf/f/gAgBgBgAf/gBgAgBf/gAgA
gBgBgAgBgAgBgBgAgBgAgAgAgAgAgAgBf/gAgAf/gBgAgAgAf/gBf/gAgBgBgAf/gAgAgAgAgAgAgAgBgAgAgBgAgBgAgBgA
fXiNhWcVfChlgjfqehd3f1gOfTf1g2gEe6gRgxhffcdUgSg3gBcdhafffOg+gqf1ekeBeMg3fZf3bwgveufGcqcchpZahqcR
eqguhjgphUdmftaXiKgOhSeufVgejNhof7g+fZfohygEfJgBfcifb+i+Xofye9gLgAgAgAf/gAgBf/f/gAf/f/gAgAgAf/f/
f/f/gBgBf/f/gAgBgBf/gAgAgBgBf/gAgBgBgAf/gAgAgAgAgBgBgBgAgBgBgAf/gBf/f/gAgAgAf/f/gAgAgBgBgBgAgAgA
fnhcgubIdGgsgMhRd+aofsf6hshCeKgNekhEgsjygxdzfshdg0bwgee8gghzhke3fOejfCh5gWfPYLg9e3eQdgePiZXpgRbq
cwgLithghqe7fNbYh6gQhffJdhgdkKeifefAgVgFhggdfzgcgEg5e/jZZQiqhFgigBgAgAgAf/gAf/gAgAf/f/gBf/gAgAgB
gAgAgAf/gAgAgAgAgAgAgAgAgAgBf/gAgBgBf/f/gBgBgAgAgAf/gAf/gAf/gAgBf/f/f/gAgBgAgAf/gBf/gBf/gBf/gAf/
gGihhcbRfugNfwfwdHZUdigrgsiRbHhIeGgRe5i7h8eygEhEhAcRfBe9gjhhf+ece8eAfYhWgrf0b8fmf2fgdAfhiPeKicay
aXhAifhIinfDefYpiggBg0fqemhAigfLgGevg2gdhigdg5hYfzhThBkVYNgsg4gKf/gAgAf/f/f/f/gAgAgBgAgAgAgAf/gA
f/gAf/f/gAf/gBgAf/f/gBgAgBgAgAgBgAf/gAgBgAf/f/gAf/f/gBgAf/f/f/gAgBf/f/gAf/gAgBgBgAgBgBf/gBf/gBgB
e9hVgVbre6gjgMf3fGYjfzhUgciFYKhVdufsaLi1i9fdfvhhgvZvfkelf4hQfBgCgrgPgUjRh2f9Ydg3gngSc0hyf8f7g/bn
X0fpithahxeebKa9idf7fTg3eVhsjWd9hEffg6gOhMglhPh+g0f+g1jrZzi6hygjgBgAf/gAgAgAgBgAgBf/gBf/gBgAgAgA
f/gBgBgBf/gAgBf/gAgBgAf/f/gAgBgBgBgAgBgBgAgBgAgAgAgAgAf/f/gAgBf/gAf/gAgAgBgAgBgBf/gAgAgAgBf/gAf/
fDhKggfQeYgngvgJc0WBfZgpiGh5YNgleKgccGh5jEhdgogmhSYXfHexgkg+fVgfg2engPhJh+f3Z+gyhKgufykAh0gRg0dg
XjgQhKiUgRgdbUfdhhgJe8gxethZimd9gqfdgngvh/gZiGhRh5fyhAjHgQgGiRgagAf/gBgAgAgAgAgAgAgBgAgAgAgAgAgB
gAgAgAf/gAgBgBf/gAgAgBgAf/gAf/gBgAf/gAgAgBgBgAgAf/gBgAf/f/f/gAf/gBf/gAf/f/gBgAgBgBgBgAgBf/gAf/gA
fqhbd6ine7iTgsfwexXTcygbhmggbvg/dtfscAjTgqkQgkfLhhYLgCeDhrhPhiiZfudtePfjiEgIcufsiJgOjwkRgKg1h0dK
aRgJi5hjfie+ZajEgogSd6hDgUh2hmasfVgUgkh2hIf0hVgtiEfWiWkFlChgfGfUgAf/gBgBgAgAgAgAgAgAf/gAgAgBf/gA
gAgAf/gAf/f/gBf/gAgBgBgAgAgBgAgAgAgBgAgAgAgBf/gAgBgBgAgAgAf/gAf/gAf/gAgAgBgAf/gAgAgBgAgAf/gBf/gA
iYiTiUiyZriKcqhyfxaqhNghf+aficWQfugMe5kWU5bSYqVNdzbDf4c+iad4gFhMiUfsgDfig6bBegVoa/hEhtfef/eKioeY
b9aqg5f3dVc9f9jGgqhqYngIgQgAhwc1fTj4cle0fhg6iSgigvf7eAdGgjeJY5cUgAf/f/gAf/gAgAf/gBgAf/gBgBgAgAgA
f/f/gAgAgAgAgAgBf/gAgBf/gBgAf/gBgBf/gAf/gAgAgAgAf/gAgAf/gBgBgAgAf/f/f/gAgBgBgBgAgBgBgAgBgAgBf/f/
f+c4fpgZgqdtgPexgPgOgafkg+gQghfPgPgNencRf6gQgugCftgEf6gSeafffEfsfXhkhkfsfme6ghfig/g+gVg+fLfzdwgh
fUeUgRfbgnhLg0fzdkf2gAfwgLfLeTgmf0hRgQfNaNaygYfhcwfdgRh8gIfVggaIgbgde6gog+grfsgEgXf3g/gVgnfDgFfp
f7fiirejgXf7gRdWd7fSf7fJgsgHf+dKgHXNgpffd0glfXgEfNgJgbgDe1eAfigGfQfjfwftftfOelfdgrfegGf2ewgBgYgF
bCjNhzfbhte3e7iVfahCeRf+bCfvfVhQgXdigJisg4esepdghbdhfwf1frfzdEgzd7hVfhhEgvgreuaTb+fZgZeehbgtejgz
gVb3hGiLgqgKf/hsgKbcg0gifea0k/gjcieVgAhLiIX5hNggUPiUjceVfZehegihjYgKhNfkjmifkNhhf/fujbgGgDh+gjgG
fLfwg3gjgEf5fekydbeXhffXehgsefiDi8WBfre6gKf0ipjXggiyg2eOhyiQgEjOedgFgAeUdvh9iEh2fOetd+ghe2gBeucn
dwgjghfIejdacPhbfUgMcAiFerg0f6ftgChXfHf0gye0cDXMgYWwhNfjbfiJfihDgihacahMhIfxfuZmdDg/b3e+dogXhUgJ
gwaoh/hAgnfnfah7gPdwhIiSfMbwfAgFZEfUf2fnf7T6iBh6U3fFhMefhfhHZhjDhJgcgdd6kjh1iWg3hGeqjYeWfbh9g3gN
geiug4iafxgcfvlQhPiFiafhe1ezetjhhzfXeafRfkfwjgh5iHe+hUbrghh/hFi0dbfogHewfbhfj5gMddfRg6gKddf/fOcC
hUf3fBgEfsfRe+edhVeydjfPgRggfLgwgFfRbscHgeaThFhAgIiagkfJgif+hWf9gLe9eAhGfzgbihiocRgsfifufxgLhrc0
gfiOf2fBfehXfOgWeihYgdgAhbfKiPgZgpe2gGdbfzeofXgHgmgVeIf6d6g7f9gAiAgehobTcogdjAfVhxfphdezgfhugdfa
hlhteqiNghgbgTiqgfh3eGfMZsfwejfQhZiRe/eugVhDiFg+gqhVicduiMelhZiUkAfTfTfrgqibiWf7gOe1jAevfpf/e0eh
bZhefDf6dug2dQe0fQfHgRh+fOhcckeFd6gBhYcje6a6fGa1gUgCfoddgIhChrhCgVe8c1jWg0gEhHYweYfIfxfffKe5hDgw
g9fdgGjsfzh0g0eshtfvhphEgmgekzdsdYg2iVbVhugcd9hfgihKe5gueugiftf4iNgUh3a+ehgse8gHgifRh3emhYkZglgT
gYhAhchef+gJfHl3fykufwfybef8d+kRiTgVfJgHiFhOjJjPhEhShHdoj7hQhoiZeEgUfrflfziai9hLdieaiFeueHgAeseC
dVkreSikbWhGjlgSgAgAfZiPhWf7b3hGfwh6hQZ5fLf+aygSgBd5ibeDdCj/i+fogQg/eshag+cWjMbZgXfrZkfNe+gAiffY
hefdhFjXeyf+fTjWkakDj9fmh7dcjyf+bAdAi9cikGgddOjnePj7exdwi4ebfScimpgjk4f3fIjqgYhFhOdRjPeLgplgg2gQ
gqjojhiXfigqgLnjgohFgZendRelekjKlTfxekgFhrgskGlDhahZjLcac0hYiHkkm0gCfiergSjDjLhnfEfUg2e9bcgBetbB
f/gngTeggEgqevezfVbSf+giemgRhAhXgdekcobObmcMfUgifQe7gnfLgehKgmfLf9fgeeggfigOfvY4elgPfIfhfcfXhCbI
gieNfae8ghfRgBcLdddxfEfygGfsg0gHhufjaadPgPiJhOfYiFfSfpgueEhjeeikgfgbh8csd6gLfse1hResg4fRg2g+gxgN
g/h/ichufhgbfVjThZhcc4gMcLfNffiDgchpf2fggyhNhshIhPiDgxdbh5ecgGifdefzgAexf3gcisfQZMfVglfgfxf/fmeM
gZh+fzfqggh6eBbOfZfvdigaebgpgDc5hvgihFhQYlXUd2aPhYa4iKh1h3fag0f0iLgbU6iqf/h5f/cifchyfGfPimgahNf3
fqd4ichof4iNf4fVlEephqggezdfj8exhZhQcQayhsj9fdhjg9faf7jygRhVeShdjggGjVZ7defkg9gdgZfjhXewiIiugXgS
gTh8kVg+gPgCgBkGgsksefgtfHf6dmiWiaiGfIgAgdgJiViXhAeKhYc9kUgHgziGlXgSf6gNgvh1h5iFdNfxhefKc5f/fheJ
iMi4iJh9fshmiZYYg0e7bQiBeqfHgahFgnhQhZkmXlbYavd8ike0iWgMjBiRgRhNcGfFXbi7g0h/hBefgXhmb1gDh+dnhuis
g7f6gvhVfOfufniQjEjEibhNhebhjpf9gybXbweEimi3h8k5hdgreKjYhzjfgCgFlSgCkmdkazhye6hghOc8jOeHhHkggcf0
gFhLi5hkgDgogglViZjzgHfRfSfrdUigjMijfEe1grgzkpiWhIeyh4cpewhxhelYjSfhfBeYgqiEjehyflf2iMepbOgAexb4
fCfzfDgifoeydXfRgTgLhbfKhWgBhJeJgmgKfIeVfJguf7fne0hshBiOeHftfOfxh4gfiOgtfWhBfEgth3f9ZEejeXeXe3hM
enZJg4fyhHgDgqcZdggtgGfigtfxhjg6cTfRfqX3ghiTalftbsgig/fTdFfkdpeehRgTglf6iRh+hKfIjEgThmgMf0hYgZfm
ePiOhTgkgAe4gRiPiUeQhFeJg7gweNgbghgQfEgHhThuhWf0fofsf6f1fHeof5hBfdflfDgJfwhagbhdhTiFfqg+aZgAfLel
eLjKg6hybIhDe1agb7j9cjhnd0gcgIfYfHikgpitdUgIZ1V/iWYWhzdsgwfygCfTc0hxcciPeFhpdzeKcSese7Vfg9iWgYgl
g9ZzfRivgBiafQf2hcdcetiJgQc8nEhYendMhiehibikc+hxkghhgufPhnfDclipnkfxjzdmfJg3jkhGh1fojQgjf8nSffgS
f5kVgmhffje1fLnqjQi8geejfVhdepi/jaiYffeLhwgZili1gBfRiXfeiIjYhvlSiLgCeFfecDhcjbg+eld2gbgEfngAf4cZ
gKm4gvjPdQjjaMgBgIhqfLhVeVhicagWdKfkgmi7XNZJdtcAiQeEhyfblSiPjrgsgbd4awmPggigYhebeyetbwcRkJdii6gz
h0cggtkwi3gPfAhBjviqihgTgtcFncfgjddlWOdAnDjbbCjTj/jMfMb4k8ioZphwg8gNiFe4ffiLiUiBilgtkydbgqj9gbg3
hOjWgVjGevfjfYqDi/hdgOfXf5fEdHk4iYinc2dzf+i6mBlQiVgOgHfrihigiFmGgzgWfcf4eKgklEfyfye9iffsfLgAd9dT
g9gJhOg6gqf4g1fUdQenf0hqhJdxgpelgPhWdGbEhceZgCiZhMh7h5fig3grgwfWhKgrhPfKfAd2g0flcufqgRgWgXhDhuUF
e2gwelfnfqfwe1iIfJiXfjfMgBiIf9eShGgNhJhVgHeofwh6gWeodyiUg0g3gleWjggdhycriHhEhugchke/gOe5g6i7gTf5
h6iYiBizfXhZfWm9fshdcogUdygcfPhaiXe8g2egg9g0jPi7g0gzh4eVg6fqgukdczgNe/e+fJhni8hgfmeth4gDgAgAezfR
bjhmiJeweSgncefnewgbiuhHeIiEg3fCgsgphLheefgRgRWihxXCfJgEgeg4hDhRflfoXdikgwg6eUbldke4hhf5hVgygZhn
gCaygMh9hfflfkg8jFbGe3f+gagRk8dAbXgggGgOhke6dLhZfsgdf3eugrhvfSf+jkgkjxYueugxiUgIhgeIhTc9hAkygXf4
ghhsg8hWgXgWe9jYiEk7fxgTeUgLdukkgegFfpfWhXhiiygqhPerhtdNjOh0hNjuiAgbf0g0fShFjCg7eCdrf5gRa+gAfIdW
cskOgAf2dwe4ZUfVepgReXiocrg8eXhOgqjYiTg+ZHZXhnZVjxZvgvgAeVhrh+gidThUfWjOimb6eXbDfIfDZ7b+egdnhOhL
ezawgojUf1fPejgLhtbmjXizggfjlqhGW9fJaQgChxaOdXkWgKihdWbmg5h3bxhcligymafedRjskdf0hGfRlqb9gckkgngG
gbjmhmjFfMhHgTnKk7jrf0fQfGfHeSizjrgweVfUhnigkbkOhZgdjqephwgwholPj4gAfne4f5gbkwhwfdfDg7fTdHgAesbp
fNhmgLb/fNhCcciIfKdNeSgfdNbNgthSglgUdMbreSduaggXhygZgcfmhsfthDeUfjfwhzfvflfWdqWfbCexcSeqf1fIgbYr
fniIf4d1gwc0g9gifugHgse4gRh0exfTfghXcXfXhzhkhNgPg/ezfFc+e6gocwfOkqhFhwZfjwgteUgNgggTi2ePhFgxgugZ
fzg7iThyfFgnejmKf3fKdmhffBgMfrihjyYJgHfOgdgeitifhWgMe4dRfJfQf3jRkPf8gMgsfgibi5hbZmemfvgCh6f/fadT
dlh/gKf4fji5cJfOcKeZfQgRbufjhUfagYfLjQgsdwXOb2X+heUGg2g6fXgzgXeYgWhMRliNh1iKeEZ0d0eqcfeZhWgEhqgp
gfbPhUhBglhWdvgUiCaCf7hogMgIkigxfpiHYJhFhVhAfkg3fYhMhmcLgRh6bAghiagEi9aBfwgUjKgrgTeahSchgvkHf0f/
f/h3i8hMgWfpgnlyh5lxh0fxfhgEdghvhlgpf9fCh/hGiLiAgZfghodIlIhRhBjQikf3f3fRgZhBigi5cxe6iCgzdlgAfrc8
gzj0hMeuh/jId5iBf4fDeFhtbLe8ePiLfDhWh7iuW5Z6ZgZNgNZXgXfPhLhyiriPdzedZdkcjphjemd4eQgMd3b6j4d0iVjW
hJaHf+jwdLfre+eDjEbJh0hrg2e3mwgEi+eLWsfxj4hMgPjrhUhYfrfHhWjWbRgHkEgZlMf3emkiiXhHgofij5dBgKkEgmfj
hAjJhmiefbgYgLl8iqjjgTfIf+fkeDinh6i2e1ephpilkkjjhog8jAc2hdh9hemLkVfbfdergnh1j7gifgfkhXeydqgAe4dr
fxdweug4f1ePgbftglf/gvetg2hOhGe2fofoftdVf9gtfwfThFfmgxgJeWgUeOgHdOfuh0gjhaf7fNgbfjfhgidEgfgMd7gj
diePgrfteXfPgSgagyf+hAeXgoeAg5h1gCc9goXhg6azeigIdCgegHg4hmfUiBW5hAgegmh0jdhSgKh6fyhZiggWf1g/f5fz
fGhliPf4gBgLgoiffNhcikeYhUfyfig0iJfugGfig3e2gOhOfygegbfrfed8f5gMfxfVfZhlgEh+fTirh6hNevg0ZWgAgsfo
ZoighjidcTiwgchBiDjldVkRc1hdeGdTg7jnhXkrfyinfQY1dFTjgefafjgfhghie0gTeQiJfBgXdhYMdGhagQdwfBhUiJdr
f6gjfYiUfUgUd1fZlQZYg1jIffaPkSekYAdphQl4i8i2X8lWlwbSgTf7bTfQa/fbiQfxipg+dlgUhFh4hwerimf5f2jwgPgK
ddjFgVi0gWgOeuoCeqiiiTgge7gjb2lMjiipebf3iLfJmbjjhVhAiufaiVhTfrloiQgSf8eddsg8klgMeWhBfIgfguf/fbd9
b+mZjLhHaEkGdwhQg1hqa2iQgpffbYhKe4iDf7mngAgkkfbXZFcyiWgukgifkEgHf6dMVNjEdpf6XYatdAgMgedEjobqiZe6
gga1hIh7e2fgd0hxlOb/jQf/gic0kZgQjhbsXFhDZvioXFibkyfwe1c4j3i8dThyk1gskcfVfvjaiigph3gPkhdhgzmsg5ga
gKhdhrjSe4gJe9pxmHghfdgmfmeDeqkRjZiveTfsiVjHloiUiphoibeqhxhNhslrlcgMgIfsf4hWkig/ezeKgxgzd6gAffdj
hsfpeQgZfmgJhKexhferfMdYerdMe1grgAfHdNTce7eAfxg4f2gshdd3hBg/g0gMgPfScfgyhdftjAima5e2emb9hAfLgsXd
dqfhe0hFapdXfahChJhVgvgFhBfJhLg6gJgXglYshPemgGf2gKiSeye6gYf2gLeAkggkiMeAdrhsjOibfXe6i7eRfKiXgffi
gliVhUh0ghgthUoDjBicjNfMeDfYd3isiRh7g5eFhbdDjrkBg2h6ilemgHd9jDlNc/fIe8fmhJgRjPg2fpeMiGf2iEgAejdw
aij4hthHgXj3bOfUebg+jZiCZZhxgIgJgqgriMgNgzjKgCWPfzRyfefzcEf+ghf5iveyaehefwfMcVTlaogLevclh/bUh4gO
eTakfdhee/eYekgwjXbIckeOf2c5jrdcj/fmTZhjikjzbthIgriEgGgVhgjhZRgzjpf8kFcshDhkf1eohveOhkb7f/ksgIgZ
eui0gyiAg1gRfYnIiBkziQgEfZfZdEj8hxg4enfuiYgVkpichhhegOekiZg2gqkyiDgMfRfId5gzkrgeeTc1ihgRcXgBendB
eFkokegEbfl3auf/bGf8f6gcbzeheEe0hWhwhXj/cnY+XiaXgpdigUjYh9hwhpeqc+cdX3jogcg4bnZadpfHfEdSjAdjg7fR
ezbui9kwiPepeDdnkPeFjSg+hRd1mlfakmbtTReMi1kUc1kRgUfGfEgYiWhIYHhclXf/lTfiillOjogCiYdulVd2g4lhgOgP
g3jTiWipfuhAgHnRjSmlfYf3fSd9c2jfjHhkdRewhUl5k8klhbh6iCc0jkg0hFmhkpgOeafqfchWlChVfdeqiDfpcmgBfDbp
hthqhoaZfuhIhYhLc4dxg0cXazeNe7glg3fIb2Wxcabna4gngsfyhQevhMengyfigaeGfNiKgYgTfGYtaXe7dLeHhFb2g/ZL
dmiafDggddcFfYeVf3gPfif8gahQgUfji5hTaLWOgKh6hahdiGfnf+eof5goZkgtjzgWiHeUhGhPfMgzeshQibeqf0hygofx
f/jdhThqfygIgOm6kbgee5fgftfUfjidineDiBeZhRdLjCkSh9hAeyeBfOfxgbk3iafxfdiAgUhtjshTdLePhaf6iGgAfgcF
fMjyhBiqjKi/c7ZBfVfaiYi9bJizhDd1hMhtiVeTXpUYduXfhUW/gdhqfviTgDfPhLeJQfjdhFi7Y0bkgGfQa5d0iibbiweh
czYjh0kRf3e8eeeOitWpeHfugBdqn+ejjxibSlcQinjdhmhLdLkOiFfeh2hvcgfDkufaklcygggZhhfagVfIi6dWfskMf1gf
g2ijhlizfohWeqoCiqlMeqgsfmfKdFhrjcfSeGfRhkiVjUjcg+iOgzeajZhohFkjhvgDeTgTfNhtjGiMe/ebghhDcTgAfPc+
i/jli8h/jFkubjXmcpdieRhHfWgyeUgEg0iXh4h5TiYFZGZNkWZMgUiLiSi6fzffdjeCVJmfgIiXb5jzevgqfbfNkUd5hngl
fnamhrkJhUevfefIjQYHgOhrhygJl2e3jwf+SObakHlGiHlWc5iof0dbkLfgcLf1mTgRltffgxjPgyeliEd+kUbygdlsgUgR
gqjjiMjge+hNe5mnhbijetgDgBe8b+ifkPjAdYeyh2kOknj9iVhwgvd2h9hqg6nWkKfze4fOe5jMkNkhf2eXioefcxgAeXda
egiUc1eAf/gCgmfxgCeVgTfzhafYkOgafFgrgDgAe7g+f6gAgNf8gUggdjhTm4hicKfufIf/euhAgVgAjqdpiXlDfQfrgKeu
etf0gOhLfieUgNbOedf9gmhCg9eVf5fwf7jahEjtfqgEZPihgPgwg3gpdShSgef+f/f/f/gAf/f/gBf/f/f/gAgAgAf/f/gA
f/gBgAgAf/gAgBf/gAgAgAgAgAgAf/gBf/gAgBf/f/gBgBf/gAgAgAf/gBgAgAgAf/gAgAf/f/gAgAgAgBgBgBgBgAf/f/gB
fjfYere8gJfugPfqgMeVgKfWivcxkAe3gogQgGfrducxfAf3gIfFe9eKiKhSmDf1dNfudtfZeTekitfahDdLkkhngghChDec
cMf+eUhKduiDdTdndrgJfygZjXcxfFfbf6gUexjehDgBe+hxf2fVggiphLhOfrhdgAgBgAf/gAgAgAgBgAgBgBf/gAf/gAgA
gAgAgBgAgBf/gAgAgAgAgBgAf/gAf/gAf/gBgAgAf/gAgAgAgAgAf/gAf/gBgAgBgBgBgBf/gAf/gAgAgAgBf/f/f/gAgBgA
Zfcybxb8gRerhYfmgfeQgAeykwXMmHfvhsjlgJgFiPkVgEf2gJf9gVeVefgTmoh7bmgSeRZVdgdgg4foj/dGmjmLgreQhxd8
d8fgfggRb3jkcRY0dngFfEh1iZexd6e2f6j7ejmLhje3aJh5eXgjjXl3ZLiQj/gIgBgAgBf/gAgAgBf/f/gBgAf/f/gAgBgA
gBgAgAgBgAgBgBgAgAgAgBf/gAgAf/f/gBgAgAf/gAgAgBgAf/f/gBgAgAgAgAf/gBgAf/f/gAgBf/gBgAgAgAgBgAf/gAgA
eceocTgDfGelgIf5gbfkgEd+iia6lLePh0khh9gZeygef7fPfQcnfpdDgFeAlXgOcyf9jmZzazdCl7f3jyezg/jLevexg5ef
aZeuewhGbcjKe7cUdSf/fHgUkBfXcYgSf6iqfzjYeIe/c1g1edfki8l1dFiGlZfvgAgAgAgAgBf/gBgAgBgBgAgAf/gBgAf/
f/gAgAgAgAgAf/gBgBgAf/gAgAgAgAgBgBgBgAf/f/gAgBf/gBf/gAgAgBgBgAgAgBgAgAgBgAgBgAf/f/gAgAgBgAgBgBgB
hkgDh2gpgAf2fzf6gAgyf+f4eNiReLhqhNgEf3f3ehgJgXgBgRf2f0gTgOepf+fygdf6iIfAhAgBgffogmfrfRhDhJf1f7iR
gzgBhBfyfmfFgZhMhEgVdzf9f1gwgBgEfze+hbfdilfmjRgAf7gNgAgXhBgZgDf9gAf/gAgAgAgAf/gAf/gBgAgBgAgBgAf/
gBf/f/gBf/gAgAgAf/gAgAf/gAgAgAgBf/gBgBgBgAf/gAgAf/gAgBgAgBf/gAgAgAgBf/f/gAf/gAgAf/gBgBgBgBgBf/gB
iZgse7hef+gAgBf6gIeyf3gffBgKhqhJglgTghf9hKeFfof3f+gCf8fKf1f2g6eCeKgEf3ere6fxgAfOfddFgygMfNiJgLel
dVfwgFhAgaipfWe9gagMgNgJhggRgIgIfZiWhiipe8gRf8fof0gPgVjQgmf9fVhEgAgBf/gAgAgAf/gBf/f/f/gAgAgAgAgA
f/gBgAgAgBgAgAgAgBgBgBf/f/gAgBf/f/gBf/gBgAf/gAgBgBgBgAf/gAgBgBgAgBgBgAgAgBgAf/f/f/gBgAgBgAf/f/gB
e7f8jAetf/gdgGgBgGggfrfycPivekhFjAf1gLgUgKeNgPf7eifPgbfyfxfAhSfmiLgFgJfYf6jVf1fgeThhgWbbgjfygffl
fdfpgchogZf7eVfMfGf0gGgmexiYgOf8elgjf2f4dze3ecfXgrgSgfg+eMgSgOgLf/gAgAgBgAgAf/gAgBf/gAgAgAf/gAgA
f/gBgAgBf/gAf/gAgBgAf/gAgBgAgAgBf/f/gAgAf/gAgAf/f/gAgBf/f/f/gAgAgBgAgAf/gBgAgAf/gAgAf/f/gAgAgBgB
f9gNfdjWgxgQf3fwf7gLgHf7gLd3kCi+gejcjyeUglf+fIe4fbf/hXepeqegioeOgggUgOcMeYd7j8fhhOdJgBh2g1gfhGcm
fhe9e1iGfejYhCfUevfYcrfshVemhGgQfLlAiRiCdAe6ftgKgihVg0lUfvivgHfbgAgBf/gBgAf/gAgBgBgAgBf/gAf/gAgA
gBgBgAf/f/gBgBgAgAf/gAgBgBf/f/gAf/f/gBf/gAgBgAgAgAgAf/gBgAgAf/gAgAgAf/gAf/f/gAgAf/gAgAgAf/f/f/f/
gAd+a4jQgWeXgBjCjOcxfNeXfGd1fYewgkgNdldYhEikeJige7fnf0gXfjfKhBfIiJfzePYcgXe0j/gejPeQdEfScXbFfUZp
dvg6btgPaqi/cYjhccc6f3fcfQfNece4d0imb/d5dxhchTfLgBiJicmOgMekj/eBgAgAgAf/gBgAgBgBf/f/gBgBgAgAgAf/
gAgBf/gAgBgAgAf/gBgAf/gBgAgBgAgAf/gAf/f/f/gAgBgAf/gAgBf/f/f/gAgAgBgAgBgAgAgAgAf/gAgAf/gAgAgBgAgA
eSgVgcitfeikelfYfHf0gGetgkc3jEerfNeUf7i+k/hTiugYied5fnhOgjfEfMgPdmesblcgeyhGiUb4cLfweAhlhJdNhJhm
fJeNfqgEfWhRafgJgsiGhliqgQfAgIe4gBjzbehSgvfsf1iSeTg9nnhse5g5pLf0gAgBf/gAf/gAgBgBf/f/gAgAgAf/f/gB
gAgBgBgAgAgAgBgBgAgAgBgAgBgBgAf/gAgAf/gAgBgAgAgAf/gAf/gAgBgAgAgBf/gAgBgBf/gAgAgAgBgBgAf/f/f/gBf/
cteBdbcokidfkDfGmTgwhEd/dKazolgMgacrfud2gKe/n1hDfKeUgZfEe8eblcimffgeg2ZZgGfcg1etgVdmnPmLelfUfvdR
fQgHcngLb5mug7alf3cdgEfBgfeEcGiPiKnSf6pmbreZewgVd0gHkpkueVdIiuiWgBf/gBgAgAgAgAgAgBgAgBgAgAgAgAgA
gAgAgBgAgAf/gBgAgAgBgAgBgAgAgAf/gAf/f/gBgAgBgAf/gBgAgAgBgBgBgAf/gBgAf/gAgBgBf/gAgBgAgBgAf/gAgAgB
f0eccEhKe2fUhZgJe3hResehd7eQiMgbfQe7hCfRelg1kvi+fLcUc5eNd2evirfgfEhIdzdyghhdhydihQd/ifnIdmgigBfl
e+efesf4d/ibhAfQgkfpfDiZfajueteziZgWevjac7gYfQfmesf6jYinfCfskKeif/gBgBf/gBgBgAgAf/gBgAf/gAgBgAgB
f/gAgAgAf/gAgAgBgAgAgAgAgBgAgAgBgAgAgBgAgAgAgAgAgAgAgAf/f/gBgBgBf/gAgAf/f/gAgBgAf/gAgBgBgAgBgBgB
ezeNfJhzdle7fmfakOgSgLfMcXiCfgfkgreRdSdufDeRd4e7gegtdzfahxgLfBfmg0iEjFb8gZdPnRhJdyhofGeAfBhBfUfe
ejcDctfxfCfXdgj4gSgxeKfoetfUcsdOfWfhd1dJcXfUhlecgmd4fAhuhec6iNfOgNfncgeCfyddepfBeJf9d1fbfae6edgI
fheBgBe7fxgFf3gIhfftfvgFdAfngIgDfrfof1hgfXe5egfTe3gXeGgBfOgIgLe5f8eThFgBgWf5g4dlcogUdseefegBeugL
e6gggWgjfQfdgxePemhugEdQfWhkfkfkfGgVfYhZe1e/gJgCgNele+dMfEgOdse0ikftf+eQdHhunciCeqgZg8fYf4gzg7ge
kYf0dhf2d7jgdsgEg7f1gYcZfffIf2gmg1gMePfthyfJgfhnbsd8kvmOfccUbheTgzgtfZgGgtfFfMhbeNdJe/cOf/fufrgY
ffeliLdYfPfugIfkfhe2g6hFdKfXf9dDgVgdfihqfRfVd5gReGhbdSdUeBeKepemiRfofrc1fqhXdAfQf3fSdKgEgef/hgcB
eYa+ZxeahzcRgahOhBeifNfldLcilZfZgDc2cme4dOgRiyfweKfkfWeqedefj0f4d9fWgFYYfYeqijgZgXeFlrjNb6gOeReK
gCfacidtaqiKg6XqfXfheKj4gHcYasinhEnHejhAbDf+fsdudbdck1iwbTcRgbeygQgZdihWeygIfKgBfMgadhfMfugqftfl
hkd8fWdTfphGf9aPeBeggbgjiKf7eWZBfVgFiFhke8eAaGbkehfCd3fxd7hbepfpgKg6hUfdgHgkf6dPfxh/fwhnfof/fgfM
fya/d2ffgEcsf1gOgggFgmeTgjfVg3f5f/eKfTdOgtgDgKgGdcgRebgVeLeFd/fdfcgAhCccf7fEg0gcfrgCf4f8c0gBdogI
gBgJeYcmeVgag0fSewfefVdGfmfbaKf2gDgbgRfuc7f1gFcteheNfohNetdsgEfTZsgedAg2fkflcnfsexfsdihthAaafxgW
fXdqe8dogCf+f9ZXe0b5fXgehBgngtdFdGeyhHgLbhemb5cUeWfWd7jXb+eQegbvewfugafufzagcce3g2gmevgZgZf/hAh+
fxb1dHgthaa4fHhLgidqhgfpg+hSg6gfcLdzfCZPg3gCgciEdAg9b1h/cSdwdCddflgOfqcrfJfziDhCj4f3iUhxckf8cPgX
hJc+eSdygihUhJeLafbreHfmepfqdIgkfYgodidhZ1ZrceeHcpeJgpi4fNbAikaIakgieQjCf/fhc3gFgGgKdSgtg/dygXf6
fRf9a7ekgTffgQaYfPfCgAgVh7gKgndSdbe5gpgic8fmcedQf3gYeXipdaeRfPdBehfjf4fhgjeJdVfshagmfpgXg0f/hXiO
fgiGe0f8cHfngyhmg9i7j2dCgjgvhJgPeUgAeBgGf7gJdPdVZYguhfhOeEgEf4gogCgQlMgTdHjIpJgCebhZfZh6eLfTeriD
fpiahLeLfuirhFeTgBewdIhFd5hGishPgEjGcvijhIe3cseyffdpifjBeNgrdFgxiyhEfLgdgjiNfwfefbhQiMgfgCeGfJgf
fufKgMfkfrgsfvg1fKeWhkgkh7gYfgfkgqexgugJglfJg4gsdCgFfbg8hvgvfvg0hQgqgHgZfihNengbhbgndmhUdmf/f5ft
evg3elfYa7g/eUgJhkiWhJfyfCg4d4hBeZgHf1hkcSdzexc6eDgBgbh7hIeQege6fRg7j1e/dbc+j9hkd3gTebfofrgSflfP
hDfHgpgFgFhvgLfEeTeNb+efcgfBfGh+fGgZekgSfafVdse4fpgNgfhCeDgBgGe0jmgTfDfCgoftf+foe6gNgZgegdfBfvgf
ghe6gse0fog3f8jOfbeHgogRf6gWefgmgneJg1gHfGfKhJgxecfSfrdnekjafmgPf6gHgJfIfwhLgbf/gxfmgBfMcSgAfhfU
dRgve9ftdCi0eAdegvgtfEgzezg/fsfcf0fmfsg2dVeTelaahGfIfmiTg7eTe5ebfKggijeNd3eehOhLaagreEe+f+g/gMeS
iSeWfghgeviIeBesfReAd1e0c9fAdVhLekeafRgFgsgIfsfsgDg/fSiScZfNc0hIiVf6eyevgGelhOf/e3fofHglgrfXfmgx
gkeOgif+f0guf+iZgBeaf7godwgXekhTg2efgZgThAfmhsgrfbgofldJdVhbfRfMhRfYgDgnfwhEgJfdfOglfLdYe8gAfPf6
dSh/h5fTd0hHhvcwgdhkdKgsdthBere1gQeNf6fMe7fAgaZ8g+d7ddgEhofQetgVfuguigc0epfMfggDbpgreZgFgigWikev
hbgEfMhCeigmeogOemeIdtgFcydwcmhldfeJgWeIf+hqgMf2f/erddgxbkgedag3iPfyfPeBfSeQfmgSeKhBdngngwhtfvg5
gkdshug/fngffwjYfje8fTg5cEgeefjdh/e7gehIhQfohdgWgehHgYfWgOfefYfngLfHhbhGflhWjIfXeig+iNfwfff/eie+
cRj4jKf4d1hfiXaIf1g9bcgCebh5fte5gAa4gQgEd6dBgdY9e0dxcFfCiWg3e1h+g4evhxcNeUekgMgHbZgMeOengkgUiRel
hJgafcgKfQfjezf/fDdwekhec3foc1hSdPcmhCe4gjhegPe/f+gfaBhkcjgqd+jih/fofaddfadhgfgIeNgLc2gDgPgtf5gw
grfEflhcfOgcfei0gNfCfCfxblgxeOjEiChBf7grhgfkhUhBgnhYf3e4iSgee+fDhQfRiFddfag5kjeMeKgjhIhDd3gAe4fX
a7gtgCeggGe+gEYqcihPZSfVgMfnf9fufWYphMhxele7gLW9f9dcYrcrhQfRf8h/gDfUhAaOeCd7cmgbbwhpeUbwfygtibe8
g6gyb1fUgMdbcDh9fSchcCfzc+h2dBfRbIdZhghacZhBhDfxgRcyX7jrbEgJgRgbh7fOegdFfwdqgqgDfAfle5grgajDfhhD
h8fCgzg9fUgRfIiBhxeUdofha+gte1j4i0fcfxfrgEe3iAe7e2iEfkeUjpe1fMgIijgdhLfVfShHkMfeczfoiJhJexgAgdez
gjmLjmgGgIl8fYgrichCjXd/iHcrfUgrh4hkigjfiJiRhdiujOgugFbWjljsjviXekckg1fehMfzhKgMoBjqhxWuktfhmhk5
e2iThMivhKiVfYi+gzgsgkg8iUf9hvcYh8fViZg5i+jpixh3j6e8bjb6jqkElxingAf/f/gAgAgBgBf/gAgAf/gBgAgAf/gB
f/f/gAgBgAgAf/f/gBf/gAf/f/gAgAgBf/f/gAgAf/gAgAgAgBgBf/gBf/f/gAgAf/f/gAgBf/gAgBgAf/f/f/gAgBf/f/gB
griylSfDhkkBgWkClEexe0lbe3aJeafShSjDhDd8hShAaEfuiTgRj6jReSh4eVeWlUnMjygqkBivgEfxj5aMfbkLhiiNjhgw
g0cmgwiVe2bCkghHfGg9jPlXiieEfqfLgrd3hscditdJfjmSiokTixgCiWflZ7ZIf/gBf/gAgBgAgAf/f/gAgAgAgAgAgBf/
f/gAgAgBgBf/gAgBgAgBf/gBgAf/gAgBf/f/gBf/gBgBgBf/f/gAgAgBgBf/gAf/gAgBgAgAgAf/gBgAgAf/gAgAgBgAgAgB
gZhriMf+gGfzdxihgqeieajDeQeUeBfvjgitheeXgMgCfkgbgYfshNisiFizeFgxiIj6ivj6hte/f8gIZAU4ebX0iIithXgy
e4fAhghHhRgyhxhHeSfxhRjAjFfdlogCg0c9hLeXh/eJczkMgfmwjWivg3hVc9XOgAf/gBgBgAgBgAf/gBgAgBgAf/gBf/gA
gAgBgAgBf/f/gBf/f/f/gBgBgBf/gBf/f/gAgBf/f/f/gBgAgBgAf/f/gAgAgAgBf/gAf/f/gBgBgAgAf/gBgAgAf/f/f/f/
gPi7irjqfrdzcegAe1gwerdJc9hpiFfVh8ipgLcjfRg4hnewf4gMfhfUiPjciIiWd8d8goh/gUdkgbhHSLc9byZ3hehLfNfE
ZAfYg5lLhhhNe0g4fnfDecivjLfrlRi2gkbrgkdViQdydqjDfskRgvgVgwhebZabf/gBgBgBf/f/gBgAf/gAgAgAf/f/gBgA
gAgBgAgAgAgBgBgAgAf/gBgBf/gAgAgAgAgAf/gAgAgAgAf/f/f/gAgAgAf/gAgAgBgAgAgAgBgBgBgBgAgAgAgBgAgAgBgB
gdl4gfkagafBh/dueUing0bwfYhZjLfrgohtgmcyg4fSifeug6f2g2cChyjekei8fBcideiggrdrgchkUNfXalacjHfEgjee
a0fshNiMi8kUZYhFf1e/fKeujrdqfui6hBX8hQd9jDc9dXfnfecXaujAgJkMbsb/f/gAgAf/gBgBgAgAf/f/f/f/gAgBgBgB
gAgBf/gAgAf/gAgBgAf/gAgBf/gAgAgAgBgAf/f/gBgBgAgBgAgAf/gBgAgAgBgAgBgBf/f/gAgBgAgAgBgAgAgBgBgBgAgA
gtl6e7lbgXgfh2cOeVjIgjYrh2dajSghghgMgrd8ggfAiQeOgCg5hKamjKgfj7kcgyd6Y/gigVdlhwhLR9jSataljZevgrfD
c3fJhkg6hAjjYyfuf3fZf2d8jeeMhpgpgyZ7iJcgi0dWdmgrhAZZZdfjgFlcdNdagAgAgAgAf/f/f/gBgAf/gAgAgAgAf/gA
f/gAgAgAf/gBgAgBf/gBf/gBf/gBgBgAgAf/gAgAgAf/gAgAgAgAgAgAf/gAgAf/f/gBf/f/gBf/gAgAgBgAgAgAgAgBgAgA
gJhOdNgpg3dqb7dFe8iyesbwk0dai8fZimfmhXcqdOhEh/d9hdidfLXpd3gBkEklc7f6VWjOfEctlYgKRLnee6Y4jXeaembt
dSe6jeigfFfRYFdbhJfbf5eAhmfEiKfLhKb7hte/igeyb4fHfWWWfnZ+f2mxgZd8gAgAgBgAgAgAgAgBgAgAgAgAgAf/gAf/
f/gBgBgBf/gAf/gBgAf/f/gBgAgAgAgAgAgAgAgAgAgAgAgBgAgBgBf/f/gBgAgAgAgBgBgAf/gBgAgAgBf/gAgBgAf/gAgB
fkgOgWeeeleWfdeWaufgf6fqYRhobYftfFfdf9gffsd/flfqg4fpfNfheqe9gNdteFgDgBf9gadbYYend8ePf9e/fhbZeYbV
ZmaRgGgJgAfeaog/fpgzhSe5c9eihBejfie1bfgDgKkzcIfDcafAifd6gbevaugBgBgAgBf/f/gAgBgBf/gBgBf/gAgBgAgB
gAgBgBgBgAgAgAgAgBf/gAgBgBf/gBgAf/gAf/gAgAgAf/gAgAgAgAf/gAf/gBgAgAgBgAgAgBgAf/gBf/f/f/gAgBf/gAgA
hAoZgHd5fZipfGjdand8Zrf3a1gRfRhQe5hodnijeyeweQfEiKfygmdceui7god+igepffjohBdpcTe9dyhFf+d1icdVhigq
efd4jQj2ibe1fLgKd/ghiviGhre7mUhGf3g2dheSfrfFcfhGhHiEeoa7gyiedVidgBgBf/gAgAf/f/gAgAgBgAgAgAgAf/gB
gBgAgAf/gAf/gAgBgBgAgBgAgAf/f/gAf/gAgAf/f/gBf/f/f/gBf/gAgBf/gAgBgAgAgBf/gAgAgAgBf/gAgAgAf/f/f/gA
hbkihSe3gIjugmhYaJdKbOhdaubyf5g2eriDemg/dxaFetdShQfjhugvhuhQiWgVgma7fmjPflfWaXeKdmjdgBeYj8d0h6hH
fgc/jCi8jIdkeigTf7gei7iYhDdnlVfViSfua7eUgxdkcYheixhUhWYTgqhbcNd9gAgBf/gBf/gAgBgAf/f/gAf/gBgAgAgA
gBgAgAgAgAf/f/gBgAgBgBgBgAgBgBgAgBgAgAgAgAgBgBf/gAgBf/gAgAgAgAgAgBf/gAgAf/gAgAf/gAgAgAf/f/gAgAgB
g7j5h3e/gakNd4ekY2dAbYiwbQbHfNfbfbh0ggevf9doeleihVfhhsgmjehLijdRhBdhfcjCeZf4ZrfrbxhCe9eRkgeOjbgy
dWdkjNjKiEcPZzghedfaiBhcgVhslmeLhYdvdBd5iTd/eykEf+hbiEYrgliQcpf3f/gBf/gAgAf/gAgAgBgAgBgAgAgAgAgA
gAgBf/f/gAgAgBgAgAf/f/gAf/f/gAf/f/gBf/gAf/f/f/f/gAgAf/gAgAgAgAgAgBgAf/gBf/gAgBgAgAgAgAf/gAgAf/f/
hzjui8eygmkieWehevbieFkNfFb4dnewexjOhXeyfogHfne3h/eahlhSinh/jAfOgpdsdTkxfwfVcte0ewdnc4eKhkdTkJie
end1h6j1fpcxbWhEeWewguh4f9gehVechIc6c0eDiFhEeQjMfIi0i4ZBfnhbdBfCgBgAf/f/gAgAgAgAgBgAf/gBgAgBgAf/
gBf/gAf/gAgAgBgAgAgBf/f/gAf/gBf/gBf/f/gAgAgAf/f/gAgBf/gAgBgAf/gBgAgBf/gBf/gBgBgAgAf/gBgBf/f/gBgB
hagZiyefgviEf7fZhyeCc7g5etbjazeDeph0iihcctfdfGeEhEfMjxfBgNgxg4hNhqeNdZi8eVe/dkeOgQdsbgePiheLlihg
eSfwiQjAi7dLccgTfyfmhWjgf9gigAclhldefwfNgTfifciPiYipjjcxgKgwc2fcgBgAgAgBgBgAgAgAgBgAf/f/gBgAgAgA
gAgAgAgAgAf/gAf/f/gBgBgAf/gAgBgAgAgBgBf/gAgBf/f/gBgBgAgAf/gAf/gAf/gAgBgAf/gAf/gAf/gBgAgAf/gAf/gA
gJgZf+dtgagZe+c+jHfGd8gQecaTatdlfShpideVfafxfTe3hAemg6fdiNiChigLhseycDiGflfAbRfKeeemeJe/f7eFi5gc
fGe/fkh4gSdUa2hWgxfRhQiPf1hSgAdkiKeMdggMhLgXfsgwhvhvjqbSfYiwdqg4gAgAgAf/gBgBgAgBgBgAgAgAgAf/gAgA
gAgAgBgAgBgAf/gBgAgAf/gAf/gAgBf/gBgAgBgBf/gBf/gBf/gAgBf/gAgAgAf/f/gAgAgAgAf/f/gBgBgAgBf/gAgAf/gA
gTgRejfugUeVeyeTdlciejfMY3dDcCfrd+eugziDe4e/gMgvgFgAg6f8d9gXgIdCazaReXfUfbe5gCebejfJdydBeqdGgVa+
dzfOhmfLfMeSd3eCb9g5g1emdye4iOdyYjcDe3fKgcdIfme1eDgieJdhflf1ehepf/f/gAgAgAgBgAgAf/gAf/gAgAgBgBgA
gAgBgBf/gBgAgBf/gBf/gAgBgAgAgAf/gAgAgBgBf/gAgBgBgBgBgAgAgAf/gAf/f/gBgAf/gBgAgBgAgBgBgAgBgAgBf/gA
fpidhAeLgUgGfVe6ctc3fogoZve/d0e3fKgigAgJfJfegdfFgMgqgpeMfSggfQexeTfUfag0f9fQdLfeZzeJfSZwg1dXgSZw
b0fVgxg3gLbJaJgcgtgbfkdxf0dah3eFfNeie4b1f3dneOgff/gsdQcVgpfce4gVgAf/f/gAgBgBgAf/gAgAgAgAgAgAgBgB
gBf/f/gAgAgAgAgBgAgAgBf/gAgAgBgBf/gBf/gBgAgAgAgAgAf/f/gAgAgAf/gAgBgAf/gBgAgAgBf/f/f/gAgAgAgAgAgA
gJkJhofxgDi1gmfeaLc/byf2a0gJffeNgJgkf/etfKf0gue8heecgye3gmhGf+gHf6fZevidgLhhaZfDbgejd7atiia1gwak
bieHgLjagQaOcHiRgIgueug5fEekkKf+gZerfRZ+iCdtgNiyf5g9amb3fkhFdogSgAgBgAgAgAf/gBgAgAf/gAgAgAgAgBgB
gAgBgAgAgBf/f/f/gBf/gAf/f/gAgBgBgBf/gAgAgAf/f/gAgBgAgBgAgAf/gAgAf/gAgAgAgAgAgAgAgAf/gBgAgBgBf/f/
faj6h9fvgQjMgef3bnhveVhAckfOgbfbfdhhgxiFeaeugGaMfnexggeUhGichPird3dBa7jFfbgzbAdOdFg1hDdTjxchhad4
dXd9h2kZe7avcSjmhwffgPfQgXe2ime/dhe/eFfzjcdbd6i7gOjlazg2gJhkcjg8gAf/gBf/gBgBf/f/f/gAgAgAf/gBgAf/
f/f/f/gBf/gBf/gBgAgAgAf/gAgAgAgAgBgBf/gAgAf/gAgAf/f/gBgBgAgBgAgBgBgAgBgAgBf/gBgAf/gBf/f/gAgAf/gA
fXkMirkcggkkdcfafAgjg5hbfBe1cWejfvhMgQihe+fieaa3fFeHhqfVhSiCh8hQfoeqdPhBgqifahcldpf9eMdggZdWiRfE
eUdkiBjVf7cjchh8guccgzfyhyeQg0hTf3a1gMe/g+fUhqjthtiPcxehiNiteHg0gAf/f/f/gBf/gAgBgBgBgBf/gAgAgAgA
gAgBf/gAgAgAgAgAgAgBgAgAf/f/f/gAgAf/f/gAgAf/f/gAf/f/gAgAgBgAgAf/gAgBgBgBgAgAf/f/gAgAgBgAf/gAf/gB
eyi4kGh9iDh1fafZdcg7cbfpfVeMczcnfDiuh5iZevfxgpbCh6elh7flhlhShUh3gxevckfbgSh+dFdOe3iedOe5hoeFi6dq
dbc+jzjIgVejeRiFjcc5gafefbdlgUeCf1f6d+eQfFfSgzlWiZjjfAdaiBgtdsd/f/f/gAgAgBgAgAgAgAf/gAgAgAgBgAgA
f/gAgBgAgAgAgAgAgBgAgAgAgBgAf/f/gAgAgBf/gAgAf/gAgAf/gAgAf/gAgAgAgAgAgBgAgBgAgBgAgAgAgAgAgAgBgAf/
drf9jnhmhigUeshBfbhWe1fxfOfbdvcZg5hiibgoh1hyfncAg6dBisfUirh5iGitfcf8dSgKhUipaZeReyigfDfGhDfUgQfb
dBc8iOh8gof/dKgmgjZyfFgRhOfGiIfndvfKhxfEfIfyf8hOeDjZgneBhOiLfRgBgBgAgAgBgAf/f/gBf/gAgAf/gBgAgBgB
gBgAgBgAgBgAgAf/gAgAgBf/gAgAgBgAgAgBgBgAf/gAgAgBgBf/gAgAf/gAgBf/gAgBgBgAgAgAf/gAgAgBgAf/gBf/f/gA
gkeJf0gLetdufZhYetfyfjfQh1ffhVeegAcPdecYhNh5fKitdygPd7gge8gZeZe+hNgIgWf+hRgWghg/lQgjhAgadledclhV
gvgxdcefgkd2gfe4gofwfcdXgHfkd3e0QDhaflfceLfXgceydFc0gnfyhBcpjlgPgBgAgAgAgBgAf/gAf/gAgBgBgBgBgBgA
gBgAf/gAf/gAgAgBgAgBf/gAgAgBf/gBgAf/gAgAgBf/gBgBf/f/gBgAf/f/gAgAgAgAgBgAf/gBf/gBgBgAgBgAf/f/gAf/
gOfPhIfbc3fpiaiFclf/grgsgyhLgieUe+iOdQgqgXgdaVhxjPgJdHhUiQf0fPfMfZezdRf+g3ghiefSYcf7fogZhQdbfuga
fLdtfciUephohdeLemeXg7gofWglfGfAQKgbe8fIfSZLgtgXgJfibWgcgdhGfwcDgAf/gAgAf/f/gBgBgAf/f/gAf/gBgAgB
gAgAf/gAgBf/f/gAgBf/f/f/gBgBf/gAgAgBgBgAgAgBf/f/gAf/gAgAgBgAgAgAgAgBgAgAf/gAgAgAf/gAf/gAgBgBf/gB
gPjKfWgEdZhThme3eKgXbXfPedgRfKfhgihFeLfyfgeeftb7Z7fchVfXe4fbfWhRe6fQcRgDf2gcbhe4UofqfkezhUfmf6ep
fQcvf1hiephobPdxfGfOfShWekgwhAd1fchMfYflgteJf7g5fzgAeHg9f8iHXdcfgAgAf/gBgBgAgBgBf/gAgAgBgAgAf/f/
gAgBgAf/gBgAgAgBf/gAgAgBgAgAgAgBgAgBf/gAgAf/gAf/f/gAgAgBgAf/gAf/gBf/f/f/gAgAgBf/gAgAgAf/gBgAgAgB
f/i4fhfcdVfAgSbKeHg1eGfMdYfKgBhNgggUfngAe/bufbZIcAfFgvfKgHgugiiGh8eoeagBe6f5ZzfjVzfugCene6eOf1dU
euc9g2hyhNgjYAgZgSfwejgIeVhJgdedgfhYf5g7ivfcgShWe+gGa4iYfhhkXNgmgAgAgAgBgBgAgAf/f/gAf/gBgBgBgAgB
gAf/f/f/f/gAf/f/gBf/f/gAgBf/gBgAf/gAf/gAgBgBf/f/gAgAgAgAgAgAf/gAgAgAf/gBgAf/f/f/gAgAgAf/gAgBgAgB
fkjugWdremhGfeZjhBg0ekguc7b+gmhlgYgLhCfcd6UbgWXGedeshofhe1hHhEi2iNeMgqg/eufTc8fJUJePfDgHiMfFgGdU
dBblhehIiGh4acgKhBgreMhKe2gLdheCg5gigQhejdfzf+gzgIfjdphgfdiMXaiFgAgAgAgAgAgBgAgAgAgBf/gAgAgBf/gB
gAgAgAgAf/f/gAgAgAf/gAf/gAgAf/gBgAgAgAgBgBf/gAgAgBf/gBgAgBf/f/gBf/gAgBgBgAgAf/gAgBgAgBgAf/gAf/f/
fji9hUcJeGi4dFbOejhTfAgUdza+gfhMgggEg5fjeaSkhMXUezfAi3fweAgpgci0gafhfqg9ese8dke1WZd/fJgig2cUibb9
cdcshChof8hZYxhjhSfgdmhgfHf9fTfNg1hVgwigj3gNf+hNhOf2ejg3fdiKZpiff/gAf/gAf/f/gAgBgBgBgBgAgBf/gBgB
gAgAgAgAf/gAf/gAf/f/gAf/f/gAf/gBgBgBgAf/gAgBgAgAgBf/gAgAgBgBgAf/gAgAgAgAgAgBgAf/gAf/gAgBgAf/gAgB
f9fshdZAc8hKc5arfChAeZgSeXZNh4g0gdf8hIeId3V/iUWPe2ehjWffd/g/hYjMhceHhAfueDfPbkeSSogbelgYhbgjibb/
cBbFifjKfZgic5jwhqgyfWe8fYhGgOcKhYhBgviIjliLgjhbeFdMdEg2e9fqZnjWgBgBgBgAgAgBgAf/gBf/gAgBgAf/gAf/
gAgAf/gBgAgAgAgBgAf/gAf/gAf/f/f/gBgAf/gBgAgAgAgBf/gAgAgBgBf/gAgBgAgAgAf/gBf/gBgAgAgBgAgAgBgBgAgA
eBeKfWfvfvfbfCg5gXhpgOe5fReyhJe7g6f6hNfYgaflgSd8eVbAgkgweWfkf5hHfTgKggePhLgAgMeYd0gIflfcdsfOfng9
hyfHf1exeYgXgLd7eJdjeYfFgJdjbJgcg6gdfnhWePgOf9fXghesgzgTeRfkf/gGeAglfzfwhme1c7gDgKgIgXgZhffEgdf9
hFgXg8hUf1gHfvfafLf/gzgJgGf3fCg8fpfhgKfUe+fLgggPgsfGfjfTfogbfwgnbGf3fZgNfleygrfmgLgMggfSgTgAgDfh
epfgfsdQerfjhrhAh5h3hSegg8g6gUfHgEfCgQexf2fPghgLhDKxe+iAfJfngIgdiYgFhGgDhXf/gUgPgIfyf9flgmfEf+d9
gDgbghfXfeeAfpfXgJe0fTfYgjfYglgxfzh3f0gnfogCgoe0gXeZgbipfBf0fwfSklf/gtfxhfgChDgtfze6hbfShOhegGgF
gEg7iLgmf2fwf+iMf/hqgeglgegKeKfjhxgLgYe+fngEhEgJgffTfxezi3gPgLhnh0gMfTgGfWhDhHgvgXdle0frf2gAgDdo
eefNhSfDfafwf1gegtiAgVd4fvgEgLdUfGeGfShVgogHgBgQgXSTgghkeOfif/fhg5e3gwgmgig2g7gRged2fqgiflgAfdde
fAfHhAgEfPf1gcgSgSenfyfVg0ghglgsf6gggNg7gqfwglffgDepgClbfqgchKgElJgDhUgMgsf8gVfuf4fvhXfsgghsgUgU
f/gTh3gwfQf/gNjQgLhrfqfrgFgEd3hDg6hEgSf0g0gqihiUgcgXgJd4jLiMf3hii5fvfff6fWg1gsgegRfYe6fSe+gAf8co
eQf8f4fpfLhSf0g1hfgxgIe+f1ffene+e0ehf3hdfUgSgMe1h4XXgkhofygngtd4itfFgchPgAgjhjgSfqesf3g8hLe3f/ej
eFemf2gofvgcffghgIeff0fgfofFiWgxgphof/gDg4frggfsdvgnf2kBfViif4gcjLfggwgUgmgsg4gBgMf0gJfcgJiMgugM
f4gwhCgefHfagZk9f9hsf0frffgCeMh8h0g4frgBgpgihhiEhPfmgVeKjHirgFhZiVgEfPfXfvgFjCfpf+elgfgGfRgBf7d0
e9iCgmePfhgYh6g+hshLf+f4h1gYe+f0eCfAeuh1fBfYgWf/h2chduiKg2gdhTf0fOengkhAf8hPgEhCf4fjgGgnhXezfved
dMd5gphSgQfef4h1gDevhPd6gQfOiag9ezgHgZfmh3gnfkgOgZiPgahWghf/gLgYj3gEg4gMgWg2jAf8f/f7hnepgEjxgIgL
gHg4g7iKfzfugQkahIh2gCfOfdgSdMiqkAhYfDgFh4gskFidgwgBgAe9hVh1gBi6hXgAfWfPflf9i9f7gEfrhDekejgBf1fp
fvfofMhCgigHfnfqfUgLf6f3fdeshee6g4f5ggd7gJfqffene5hlfjgGgpfyf9fhfyhEgYgjgifXfjfDedgRf4e6fpf+fef0
gNgegefLgCgbgqeDfcfsfAfvf8fsgrf5fdhFfne1gLgTf+fmezgDgFgLfHgOgMfLgOgdgYfygsfxhogOf8fLgkfogshlgMf5
gtgwcKg4gSgaf1hPf7f4gvgHfzgGevg5gJf0gOfogHfOhbg/gde0hGe1hFgVf7hSisf0fqfKfchHhDgogDgThEfwgIf/fpfU
gTf6fafcf5ewf2gNgyf7gEfggggqgQfHf4fxfIeVf4fzgPf6fzgyfUf5gAf4f+fIgOf5g8grgofzgxf2fhg9f5gAgJgJfjfQ
efgkf3fzgCgFgafWfrf+f4fegTf5hBgFfpgOgOflgPgTgLe4fbfJgGgyfsgTgUgLjUgRgpfvflgNhYgFgQexg2f4gTiAgff5
gDgwfrgzf/gggDgygRhCgagHgJf6ewfshDgpgBfcgeg7hkhbgbfMgzeYg+hFgGhZgBf/fyf5ftfdhdgngMgHguf6fvgBfxf7
gIfjfvfYf/ewg5gdgnfqf9e1gpgofDfofefJdjf/fxgBggf1gjgggSfOfRgLfue7hifwgvgvgKgMgZf7fvhBftgdgQglfZfN
dwgKfsf7f/f8gqfyfrf5grewgef3hzfYf1gpf0f6guf/gPfOf2ergTiCfufqgFf3jwgQg3f4fkgchZfqgbf5gtfegXi8gOgE
gNf+fVgxf2gMgFkAgnhcf1fwf6gGehhIhTgff+f1hCgjhihcgmfwgldXgngFf/hFg6f7f4fmfygShegogPgogvfef3gAfxep
gKePfffKf7ekf+f/gXfegQeGgNgjfwf/fWezcyewfsfugcgPgHhFfWhIfdgSfGfOfGfPhIfHf7f6hDgIgAgCgQgpfwgQf9eq
dSfMgKf6gTgtgRhGgTf4gcgXgJfXfhfsf9flgMgEhGfxgkfjffgKgMg+gLgcgOgViOf9hUf8fTgMiCgMgyfUhgfUgdikgSgV
gfgLdugGf5gPgIj9gWhrgXfaf+f/dNg5iQgZf2frg4gvhzhag4gUg0dpgui+gPhghffof4eKf5hziRgKgKfIhSfdfpf/gCeV
gEgng2fMgHfXhigGhLfJf5fsf9gacmhBfAfZdAe6ftgPf7f1gdevgZhMf1f6eHfNf4eZhBgofogcffhKfiergIgHgWgQgIe5
eafygxhChngxfBhLfyf5ggfjf9fzgEfwgDfqgcfqgqf/flf9ghhcf2eqgDf+fHgzjGgLgrf+fLgIhVgAgkgRg0ehf+iAgSgR
f1gxefjifwf3gLivgThPgsfLfwgDdTgUhbgifhfygogvj1ivgkf+iCeSgSiigZhqiDfYfOfLgDgBijgAf+gChjgWfggBf1d9
g6f3fmg3gSfBfSfAfWeCfwgDgAgCgbfrgcfvXaelgLgKfwf0fxgdgBfqgTfSfre+ffguhHiHf5e8gBfkfzf+ftfufbgWfXfX
d2gHhBfvgghFgUerfzgaglgQf6f+gegHfme6gZfog9gUgGf7fRg7f7gPfcfrf5fai4gVghfXfQg1gugMgGgLgcfcf2ivgSf+
fxg2c/hCgJhDf+iqg5gogrf5f3f5e9h1iygFf3fVgmgPhugXgrfWhZe4fMimgThUdzf6f9gKfrf3hQhigbfqgzgLf6f/fnfw
gffsf7gMgCehgmgSgLdqgQgBghgne1gNfhfbWNffgGgKgOgPgTf9fBfKgRfxf9fNgggHgggyfhfPggfwgbgggFgKgOgcfsfs
dBf0f6ftgQgJgJfugLgNg5f2gDgAgZfpgde9gagDgVgVgVfbflfkgRg2f7fNgCfuhOgcgtf0fQghg+gggXfSgqfdgIh2gOgL
f+gMe6hXf/gef7iTgphNfmfogHf+efiDirgRf6fMhsgnhjiKgtfugKe7f+g1gghxh9gHgHfKfzgqhpg0gUgogrf5fzgAf+e7
gVgqfMf8gBeofFg3gKdlgafYgJgSerg0fbfGYNeLf9gLgDgNg3gSfefxfof/fLe4gRfUgFgHfQfbf1fygCgPf9g3gPgafzfx
ckgGgUg3gYgzfygvgggRgyfcgDf7f2ewgjf7gehCgqgGgPfxfigHf5g5gXf1gBgEh0gNg0f2fDgfhAgLgXe+gQfZgNiPgPgJ
f9f/eNhdgAgAgAjhglhOgOfpgGf9dyiCgjggf6fif5gphkhmg5gUg2d8iFfMgZhfhif1gJgEf9hViPgJf4figUgLfqgBgCeR
gof7fSfXgdd5gpgGfTd7gAe/gig0d5gke2fXX5erfzf+gLgZgieZfLfwfafbfTe4iTflgtgkfQfafQgbgTfhf6gqg4gcf0fk
cagqgMg6gnhTfRhWgqgfhLf+gYgYgJflgafDgIf+hFgHgEfyfcgPgMfHgZfhexgGhPgWhHfvfMgLhdgIgdf/f9ffgJifgVgI
glgneXisf8f0gIiVgfhBhafvf/f+eEi5hzgNf5gyhCgrihhthAfxhdelgkhXgWiVikfzf1d6gEgdjqgYf6fvgtfifdgBf3dc
gQePfzflgZeng7gifkeXfngqgvf8c9hTeuf+aOfNfbgDgGgUhAdMe0ghgMgWe8f3f1edhDgcfHfMe4hQfefQf8hAgvgQgCfl
dvg1foiOf6g1f3hXgJgphBfsf/gSh5ecgZe1gHfPhKfxfqghf6hlfwdygjfNehgHg0gUg1gNf3gIg8gfgcgciHewf/i3gDgS
frgLfEi4f9fpf5f+gThJgif2fRgHdvjIiJgZfafFgogShQhrhOfwhwengUgbgVh0iJfWfleTgHhDjHgtfVgLgofmfkgAf8f8
g6gbfZfTgGezfMfgglc7gogJgXgFf6gXfIfnUReDhFgWflg8geebejfBf9fjgXewe6f+gIikfce6hNf7gpg7gYfigBgVfrgF
cVe7gKfefzgXgpgegTgZhfgPgVgSfvfugUeWgZd3hYgJgqg8fZg3fWf1gWfZf+fagDgXghfkfVghgXgagYhdg0e9gNiagOgH
fugcfFhHgCgifvg4gjhFgIf2gUgQdIjKhrgBgcfhhYgQiahYgygDgreIhUf9gphgf3f1gKe6f0gHjChMgRf2gxgDfqgBgFdz
gwgGfWfbf8eXfrf7fUdXgdfUgRgZeNgqfYfaULeLgcgYfzhBg1e2e7fJgVgCgUfDfkfkfpfRfVfehdggg4gjgDgRgngbftga
b/fhf3f7g2gcfyhSgmgyhefGf8gAfJewgqe4gffXg3f/gPfoftgkf0fwgufRgTfpg8gWg7f9fEgkgVgfgAergxedgQikgTgM
gMgxethLgKgef5h7gXg4fyfwgKgCdZj+gngdf5fZgtgehag2gtgJgxeihegigfhVgufzf5eyf9gdiggtgOgVhtfmfqgAgIdq
gqfafjfkgGepgKgJgBdlgbghgygceig9fFfsV1fAf6gRf+hFgzd5effffngQgRfIgcfzfsgBfQfUghgmgZgYfkgqg5gMf7gN
crgIfyg9gRg4fIhagdg1hbdcf3gVgufCgggwf9gAgtgEgZgEfmgzfifWgxfwgFfyhFgeg9frfYgVgegdgqgfg2fegIjBgVgG
gBgjfRh/gIgCf4g4gchGfygAf/f9dohJiWgqfxfTgXgbjKgtgkgOgmengxf3gzh/hqfdgGeqgEfYiRgqf6gOhQfofXgAfsfs
gUfWfFgUgNe7gofkfkdjf9f2gwgsdig9e2gbV0fcfbgMgRgygpdse+f7fqfjfke2eIfLgJfMfLfyf7hNgZgEfogRhFgUgvgL
cSffgRgngAiKfkhzgshJhyf9fvgUgxepgcgcgSfKgugRgKgCfYg7fUfVgvfffGgGgdgdhBf2fLgchRgogkf9hQfggEiWgEf+
gShVf6iBgBf9f9g+gXg5gJfgfpgAeMhZiYgGfqfMhKgZhEhRg3f/hEfag3gcgWh4hpfmglfpgGhDiegRfyflhte1flf/fyfx
gJd/fQfjgUergQfpfwddfIg4gifqdYhoewglZWeQfugQgAgfhRepf0f5fqgTeveVfBePgieifEfifkhyfdfgf4gXg1gLgdgR
cuf+f8haf8hLeOiBgZg6hweXf6gShUeEgZf4gWgPhWgbfof5ftiheNeng9e5c6fvf+gNg7f4fogMhoglgLgBg2fLgIh1gNgR
fjhUeMhMgCgGgBfZgMhNeVfofcgFgahjg5f1fpeagggYgmgYglfthvfQhnhjgSiViRfYgRfUgFg5iVf5f3f3hvfEf1gBf0fx
g0g6fee6gEesfUfNfYdXg9fbhQfUflgjfLfxVMcug8gVf4hZhhdUdYe3f8glgbfkf9fee9iAfKfyhugng/e9fzfkgYgUe8gG
cTefe3gPhlgyftiEgkgkiFgVgUgLengOgYfagTdvhOgBg2hNfdhOfafUgbf9fbfqgogRgsf0fZgWggghgnfIg5fLgFhHgMgK
gMg3fZhof5gVfxiHgYg3eDf1gbf8dHjAiHgtfyeTgUf3hmhMgug1ggfdh9fhgoiDg4fygEflf8fpizgZgCfRiGgPfmf/f9fx
gygKfTgFf5ebgdfpfgdqgpfrhwfhebgrfHf2Vub5gegZgGhIhRc5eIe8fvf9gOffgRe7fmewfBfyiRg6g2fLgAf9gXgVf9gj
c1fVe9fehSf0faiDghgxh1fKf6f7gkgDgngTgUeUg1gNgVfufnhTfPf+g2flgAfsgagQgnfzfmgahcghgphIgxftgWivgNgR
gdgse7iOgHgMf0gzgXhYeqfwfvgAeMimgdgafteWhFgMg4g9g7grgYetiZgAgrh3hpfsfdgggLgpjPgef+gEhkfzfXgAgLde
gUfsfXf9gLedgjfcfhd9gVgmg/e8eBhDe+fxXod6gkgZfyhKhObufUfSgEeygKfIgBeEftdFfIf5hOhMgpfZf/gjgIgDf7gP
c7eQe6g7g/gkevh1glgzhseagOgHhwfngegogWfKgngLgOfZfsg4ewfjg5fnfPfvhIgZgZfqfjgOgZgfgMhNg9e4gLh3gHgY
f8g6e4hVgDgCf9ffgMhWe/fmfgf3eAhjg0gRfzeMg3gJiPhEhcgehYfXi9gjgehyhrfjflgkgJf8hmgaf2foh8fQfZf/f+en
god+ftf/gVeQgCfFfTeJgUhQhDf6eBhEe+gJYSc+fXgFgRg8hOcsgAfNgCexfNemgxc9f8cbezgIf3hxgLfwgFg8gOfzfSgI
b8fEfwfpgAgAeNh/gpg+hyfWgFgFh+eMgkfrgke8g4gDf+gJfqhufafGg5gBeEgCg6gWgnf0fYgVhjgcgWhbgtemgLfxgSgO
f2gwgHgngJgHgEfvgDhCgAfTfXf7flhHiGgZfle+fvgFgUgqhOgGg9frgPeyg3iFhofyfggzgEgIg+gTfqgLhJfbfgf/fqfW
gabaepfwgcfGgXe7eqekgVimgYfab3h0evg5ZicLfOf3gQgqhPcrhHfyfye8eUfnfEdlgWdOe4gHepiLfVfxf/gmfWfxgRf6
dYf1esiVe7gZe5iNgwhFhpd0f8f9iKdXgOfhgMfPg4ghfoeff1hYfHebhde/cMf+gkgQgTfhfrgUgygOgNgsgeeQgQjYgfgX
fhgmfbfMf9f5gEf2gBgwf8e3e2f+fYgvhzfwfkeYgCgEgVg8hZgfhzfegHeDg+iDiTfbflgEgRgtgdgRf7flhnedf3gBf0ff
f/gAgBgBgAgBgAgBf/f/gAf/gAf/gBgAgBgAgAgBgAgAgAf/gAf/gAf/gAgBf/f/f/gAgAgBgAgBgBf/gBgAgBgAf/f/gBgA
gBgAgBgAgAgAgAgAgAf/gAgAgBgAgAgAgAgAf/gAgAf/gAgAf/f/gBgAgBgBf/f/gAgAgAf/gBgBgAgBgBgAgBgBgAgAf/f/
f/f/gAgBf/gAgAgAgBgBgAgBgBgBgAf/gAgAgAgAgBgAf/gAgAgBgBgBgAgAgAgAgAf/f/f/gBf/f/gAgBf/gBgAf/f/gAf/
gAf/f/gBf/f/f/f/gAgAgAgAf/gAgBgBgBf/f/gBgAf/f/gAf/gAgAf/gAgAgBgBgAgAgAf/f/gAgAf/gBgAgBgAf/gAgAgA
f/gAgBgBf/gAgBgBgAf/f/f/gAgBgBf/gAgAgAgBf/gBgAgBf/gAf/gBgAf/gAgBgBgAgAgAgAgAf/gBgBf/gAf/gAgAf/gA
gAgBgAf/gBgAf/gBgBgAf/gBgBgBgAf/gBgAf/f/gAgAgAf/gBf/gBgAgAf/gBgAf/f/gAf/gAgAgBf/gAgAgAf/gAgBgBf/
h4b/cvhpcRcofTh/fRj0iBf5fYhOiyfmacend0cgfXe7fTgCehgPfrirc5dqdzbmdzgkkXcofOgDlDhsgDhijQhjclecb1gw
iLhmf5dJk4ibjHfoczavfOeggye+gPh+fpkFgEi5eKcSdXeLdMdMhxjwe+dgfUdBfdghekhNhHhDfNgUgKfrhMgigdfAf6fl
fNfbiYdTgVfvgZbhdme/f9e4hMgLgscLflXKgsgkdRgJdvexeUgTf4gBdrdWfDeoeNfUfqfsfwe0c9gWhUgIfTgedxgAgtf8
cuejfcfCe9dwfOb7htgBYMe0g2h6egfEc6dMfadJdGdxeSd1e9gBe2X+fjdkb6cOgJgjgHcddWewhGgQfjdPcKgodVhLdzfB
f0dQfNfceohPgWeFbnbbakejZffpdeg+fCf/dud0dqcue3fQdSeYcfjFb5dFb7cEb8gQeKg3fufygAgSeQgBdshrgmcmfbgJ
fleSfHdvghgCgFbqeveLgMgbYChDgNcYfEeuhEg+cyeZdreudyhyd7f8fLeDe5dXjUgJgOfvgjfjdLfbf7fkgMgyhIf/g2gi
YdcRdUgAhtcigadGgcdDW8f5fZg4g5hTdZeifNbAfBfsisghaygfayb1b0eDd5eyfdgUd0eGetgNiKXgbignaYhEdFhUdPgC
hpded7d3e3g1gWejctemaMf0aGgtdOgHc+fGb4chaJbVc6dGdwexZ0iNddcFjHb1dSgcdUcleFcnbDe+euf+bsgyhMcgf9g0
fzdrbBe+fSgLfddrgTcWfhhFZkgHgoftddgFhDgneceBdgdGfqe6d2g/dFfbe5c2ahf7g3fgfyfheld0SWhjd0gNgrgAg3hq
fNkDiQh4g8grfYhhjbhefChDiNeujWg5iJiXh7hiixhOhxhpgghlhKg2eQjUgaiIh7j0ifgahUgyjOhdjqgkg/gwk7h/foiD
ePgZhejveTh1hWiOfOgXgijEind/iLiIgDgDixdPfwZ7egkQdijsgyhkjiifhUdfgAgAgAgBf/gBf/f/gAgAgBgAgAgAf/gB
gAgAf/gAgAf/gAgAgAgAgBgBgAf/gBgBgBgBgAgAf/gAf/gAgAgAgAgAgAgBgBf/gAgBgBgAgAf/gAgAgAf/gAf/f/f/gAgA
g0gphAhXgeiUd6hphigpiShTexhrghfthjichQgygyhWgrfGhBhLf3fDgAijj6jifQehhAgkiQf3iDghRGe2fhgrgshhlnVN
eihHgZhoecidfSiqhKeEhui7jJgajdZ8gkZXgqf5h2g2hNhlkIisgNe4gnizjbeUgAgBgBgBf/gAgAgAgAgAf/gAgAgBf/gA
gAgAgAgAf/f/gAgAgBf/gAgAgBgAgAgAf/f/f/gAf/gAgAgBgAgAgAgBgBgAgAgAf/gAgAf/gAf/gAgBf/gAf/f/f/f/gBgA
jPnKlOgAVpmvhGg9SQaBkKisQzhaccfQjQgZhXjGg4hZhJgljwdhggfom6irjtgAged0gjj8gdfca4bFPpkqgbgolfTFl6X2
cxh1hGfhjuV0h1dBf6i5dQbvjTfMjdX9lzawgKjzkbmyjJgpkzgghMhMa0lQcckWgAgAgBgAgAgAgBgAf/gBgAgBf/f/gAf/
gAgAgBf/gAgBgBgBgAf/gBgAgAgAf/f/gAf/gAgBgAf/f/gAgAgAgBgAgAgAgAgBgAgAgBgAf/f/gAgBgAgAf/gBgAgAf/f/
e0ixeedOgFhse/htdec8e1hXYeilgXhOdSf0gAdAeJeUfSfzhlgOfNg5heeigEbsf/ayf/hxf+dzXThBcZh7eLfsepblg7hi
b2bHhVfSfof5eRgQcYg6hyfefPgEkbgugrfyb2fjhda8btfTfBgOfwbbfDeMY1gJgAf/gAgAgAf/gBgBgBgAf/f/gAgAf/gA
gAf/gAgAf/gAf/gAgAgAf/gAgBgBgAgBf/gAgAgAf/gAgAf/gAf/gAf/gAgAgBgBf/gAgBgBgAgAgAf/f/gBgBf/gBgBgAgB
gHi8h+fgfsglcohGayeAfyh4bre/dDgQfngegFhhgjeqfXdLh2eUgKglhtfPgldSeIhId/g2fxdlV9dPfId4hGeYhIbbfFfU
cub9g9iMibeBbng1h4f/htgzdthgkwdshrfScUgve1iDcHgTd+fuiXdlgbhDaUgqgAgBf/f/gAgAgAf/gAgBgBgBf/gAgAgA
gAgAgBgBgAgAgAgBf/gAgBgAgBf/gAgAf/gAgAgAf/f/gAf/gAgBgAgAf/gAgAf/f/gAf/f/gBgBgAf/gAgBgAf/gAgBgAgB
hcicfveRdIgmhWfMbqg/Wng8aufDbzbfdugbgThQhUb/d2fUgBgMgEe6eZhFgOfsc5dKhMgte5eJaydidedwhVclgbeNf5b6
dNa5gGicgVeFcYhCdogxglgIgAeahwdqfCfZeLd8gLmLdxg+fugmklcQfufudlfdgBf/gAf/gBgAf/f/f/f/gAgBf/f/f/gA
gAgAgAf/gBgAgAgBgAgBgBgAgAgAgBgAf/gAgAgBgAgAgAf/f/gBgAgBgAf/gBgAf/gAgBgAgAgAgAgAf/gAgAgAgBgAgAf/
fBgDgAbtgPgzZye8bCc8c/gDaydZdXgCejd8gpaZgZfagtgIe3e+grb7dWgde1c6eIdOfHf7fagXeifKeue/f6dQerbbfQb4
eYejgshNfeeJdVfbhJgigQgBejddiSfGc0ame6c6cAY4V5gYgLeReedQfSgFfkeIgAgAgBgBgAgBgBf/f/f/f/gBgBgAgBgA
gAgAgBgAf/gAgAgBgBgBgAgBgBgBgAgBf/gAf/gAgAgAgAgAgAgAgAgAgBgBf/f/gBgAgAgAgBgBgAgAgAgAf/f/gBgBf/gA
f0hpeBhefjgZcuf4bDe4grfubCf7evfKdvfRgzhXe8ffgfhugahLgEfqeieRfzesdafgfbg/gigUdjdqbve7e5bDgOdcfJbl
aGgTf2hhgUe6dhfXhxhAf2gRdPhOiZg1egeNgXXyh3ekgBfUdxf6dvdtf5eafPccgAgBf/gAgAgAgAgAf/gAgBgBf/f/gAgA
gBgAgAgBgAf/gBgAgAgAf/gAgAgBf/gAgAf/gBgAgAgAgBgAgBf/gAgBgAgBgAgAf/gAgAgAf/f/f/gAgAgAgBgAf/f/gBgA
f8hee5fwg+dqhkfceLexe1gZY9fXaffkdWgAfUiFeLf2hBf6gYgqf1gBdveOeod3die2c+evdgeRgafka6djfDcre+ZzgMbx
ZXeLfUf/gqambpg6fAgmgEexdagqgndxcJeNfehDfzaFXUg6eKhJdtb7gYgKeMfmgBgBf/gAgAgBgAf/gBgBgBf/gAf/gBgA
gBgAgBgAf/gBf/gAgAgBf/gAgBgAgAf/f/gAgBgAgAf/gBgAf/f/gAf/gBgAgBgAgBgAgAgAgAf/f/gAf/f/gBgAgBgAgBf/
fajBg/feZXhXaIcefvfZfgdLgXgZg+fSc3cXiTiZeHgja3cGfcdge4fVj6ibgeg7hxedg9iRg0hsYWe4dHiPdTgTi5c9h2bN
e3eFfafBhKhzgbfcfMcPj3f0fEdrgWd9fsimd4YPhriVh7ieiwgNebf5gFgcZIhEgBf/f/gBf/gAgBf/f/gBf/gBf/gBgAgA
gAf/gAf/f/gBgBf/gAgAgAgBgAgBf/gAf/gBf/gAf/f/gAf/gAgAgBgAgAgAgAgAgAgAgAgAgAgAgBgBf/f/gBgAgAgAgBgA
ffghgKbaeDh8djbofkhYeNeciydlkIdlcWeVeqfKbgbocLbpdMerfZiTfSgwdogmgGfwfJg+hUf3hzcJf3iOhwfOiofcf3ge
dRdahne9fRiPimj6fddjhBiTeucIhafDdAiLfFXkgEdohFgledhaeHhJiTgvb1h/f/f/gAgAf/gBgAgAf/gAgAgBf/gAgAgA
gBgAf/gAgAf/gBf/gAf/gAf/gAgBgAgAgAf/gBf/gBgBf/gAgAgAgBgAgBgAgBf/f/gBgAgAgAgAgBgBgBgAf/gAgAgAgBgA
fEgHhEarggeZhsaqfZh3d6eNikcRk+d8bydbcre8XfducQa1dDjKe5jIeNiRczg4h3elczhGgwgXjrfFjKhbdPgEfXcwe1jF
dlZxgmgNdeg0hOihfdcMf/gnf4eJhdgLdUjzfzbVgRbdh9fUd0gjd9hehIgegmf5gAf/gBgAgAgBgAgBgBgAf/gAf/f/f/gB
gAgAgBgAgBgAgBgBf/gAgAgAgAgAgAgAgAf/gAgAgAgBgAf/f/gAgBgBgAgAf/gAf/gBgBgAgAf/gAgAgBgBgAf/f/gAgBgB
gcgBfOg5cyg3iDfseFgGdBi3h6hgfJfJgTfkfofIhigmfDhffXe2e/e8e/f3c2fbfUgCd1hxg7gkaYdtiMfMgKgOeBeBhUaO
g8ewcwhhgJhSdXfegUdtgOg0eqiigmfhfRgcfigXfUfEgehVhDeieDhff5hSewdmf/gAgAgAgAf/gAgBgAgAgAgAgBf/gAgB
gAgBgBgAgAgBgBgAgAgBgAgBf/gBgAgAgAgAf/gAgBgAgAgAgBf/gAf/f/gAgBgAf/gAf/f/f/gAgAf/gBgAf/gBgBgAgAf/
f9hQdsd/Zxjyf/amdehGbwhpgeiGhLdxgNgOgGhjgjdDgBbQced8ghgCfwhoiFgYg5f2bhhHf0gyfOZue7gghReHjkiIfmhF
gbc8fJf9gtfIb0gMhodwghh0fDhFhseEfwg8fjgbiGgPgAilf1hofWhPhOgAfBf8gAgBf/gBgBgBgBgAgBf/f/f/f/gBf/gB
gBf/gAgBgBgBgBgBgAgAgAgBgBgAgAf/f/gAgAf/gBgAgBgAgBf/gAgBgAgBgBgAf/gBf/gBgBgBgAgBf/gAf/gAgAgAgAgA
hDhld+e2gFftdjfGfEftexkQcWeEgojxgXfXdxe2digJhUa3ihhYhkg5fUg9e6hqf/gEgNfyfSgihzaAfderaQf5fFeXh+hH
f5fHgEgHgOg4cJergVe3cNgkd8hPh0eTgahXf6eqgsfngKfof6hvhfdbfEeLdMgggBgBf/gAgBf/f/gBgAgAgAgBf/gBf/f/
f/gBgAgBgAf/gAgAgAgBgBf/gAf/gAgBf/f/gAgAgBgBgAf/gBgAgAgAf/f/gAgAgBgAgAgAgBf/f/f/gAgAgAgBgBgAf/f/
g4gShAiKcoe1iqhMdUgCfCcng7iGf+crgUg6gCfhh8gPf1iPgPfqe7fegQfZhKeofXbgbVgphXgfWzjCgPfvhdfldzbIfFWq
gpcGcZi/fpdgZTfmg4deeqfyfFgfe1gHgDgkgCipd9gBgyfPf+d9dWjmfZgii/Z4gBf/gAf/gBgAf/f/gAgBgBgBf/f/gBf/
gBgAf/f/gBgBgAf/gBf/gAgBf/gAf/f/f/gBgAf/gBgAgAgAgAgBgBgAgAgAf/gBgAgBgBf/gAgAgAf/gAf/gBgAf/gBf/f/
hDhJjahLaTfKf+cFfzg4hJdUehdzgog4g7kLg1g3hUctgpbsbAdbfhgjhnfUgXg3iQfBajg4gbftU1ffXxgJg6kTgPbJgNgw
jxhHfbhjhla+augJh/f3eHgdhYlIhbdLfIhDgnmUhfgBfJfdgoe+duhog6fmhWfwf/gAgAgAgBgBgAgAgAgAf/gAgBgAgAgB
gBgAgBgAgAf/f/gBgBf/gAgAgAgAf/f/gBf/f/gAgAgBgBgBgAgBgBgAgAgBgAf/gBgAf/f/gBgAgBgBf/gAf/f/gAf/gAgA
g1hAd7clhagLUAgxcleSbhbZVje2gXamhBfPbLd7cTc/gvg7iAh6gOgCc5d5fTfRf3e9iJd3dZf0XQVNaIeUZdateyZxfdZy
dNh2hGfcgKbfYXeJf8jhaDfjeqdcgidIeYiBgOiugsfDgLfpfthCgJbqeXfyPFhjgBgAf/gBgAgBgBgAgAf/gBgAgAgAgAgB
f/f/gAgAgBgAgAgAgAgBf/gAf/f/f/gBf/gAgBf/gAgAgBgBgAgAf/gAgAf/gAf/f/gBgBf/gAgAgAgAgAgAf/gBgBgAf/gA
gBf/gAgBgBgAf/f/f/gAgAgBgAf/gAgAgAgBgBf/gBgAf/f/gAgAgAgAgAgAgBgAgAf/gBf/f/gAgAgAgAgBgAgBgAf/gAgA
gBf/f/gBgAgAgAgBgAf/gAf/gAf/gBgAgAgAgBgBgAgBgAgBgAgBgAgBf/gBf/gAgBf/gBgAgBgAgAgAgBf/f/f/gBf/gBf/
f/gAf/gBgAgBgBf/gBgAgAgAgAgAgAgAgBgAgAf/gAgBf/gBgAgAgBgAgBf/f/f/f/gAgAgBgBgBgAgBgAgAf/gAgBgAgAf/
hZfVfniPjVe5f9fehbe4gneGdxf7fzb8hde2brcCg1bcfteIa2ddg6g0e3asgxfRhFecd6gUgLiVjkfUf0hldiiDhDaUg8dj
bRfThlbzhYiOg/gBcBcIcggvgEjUhdbHg6hbfMdigchpiIahf7htfmi2c3fGjQfAlbgbhpdBfShphLfBhOdKiWf/iCh/gDgI
fDgZfUhhgigTgFhqh5hPc0gdhEgndaiRjQh8f/f2fOgshag7gNdme+cPgtfYgSi4jMfvfydefSgJiwfphDgGgXguatf/fpfI
eaj1e3elhoe0gAc9haeUkZgLfucbgjkFgVd5jye6a1aDkYhVcFjTWseGfLgyf2f6bAh2k4cbhcd2nTiOXmfkeQgph7eUeNc9
iBa1dHgueijlcsbzdJfcZ5bLe9iigEbSfreSXlh+fKgli1bbhrgad9gNg8iObBhmf/fpX6cscqf8d+ffgbfGdUe7hIgugUgH
hlcIdVkrg0esfxgadqhJitfpeHfhbneEfubSfZg2gcgjhvdhhKicgOfZgVjSfkh3gqfHeOfWfUfai2fDfWf1bnZOa8f/gBd4
a3iJhzgLhtfrfJf8bRfUihgTe3b9cbiJfyfNhyhtZtagh5iUf2hke6cddahOeIggebe6g/fQhvdKfFhecffseBeqfueqhzf0
iAZXfThVexiFe5fPX/f2cVcAexiZdsffhIepXXi2gQhqg4eNeBcEfjgqeliba/hEghf/WUexbfg2e/hcfwfDhkethNgHgIgS
hQdZeoh4gLfGfaiOdBgChbf7dVf0dmh1gNgmfheOgcgxiDhqhVhrfZepiYihfujPeugEfjeHeTfjhyfMgIfefSfxY4gBgRcq
aSfcgNflcYfqeVg6eCeih2eqfkdpejiEflf6fQendbdifzhiemkJfveFfVgXeghRebf8kvehiHd3gNdKb1fPeoe/fzeOfzfo
hWSreEeQdRgxeucfaXfZXPdofFhgfMfniHdOV9fjehhSg9g+fBd4gEeLZvgYYNhBgtgmUufsaHitfJh8fxf8iXd1gLezgngc
hbeyfNhmfRfgfph6emfTiEfneQf8fQfPhahZfde9fwg+hgi+g6iThPcmiuiLgWiwffgLf2gbfPe/fYf+e3e7irfueCgAf5dU
ebh/fUdlixg4fJe8fmhZfmfTeWfqe1eFeEcojKgjXujZP6iTh1iqf2fbhjfrgbcAdbfvefc7jYd+f+jcXQbWd9fCeiiXdohd
e1ZxhRgLfrc/dOh7i5jYg6f8hCdvgjjWc1ZwkicNgogwaIdniFhBiTdAfybXb/iEiMf+h4fufFhxgef0f1gtg+fogLinfhg8
gsh7gxg1f5guf3j1gsjDhxfSgvgDerjHivfjhbfIg6fHjQkHfidahHeydvfygSiRhigee+fafbgni1fvmxfgfEfbZ3gAfrd+
fKgHiRf+j0eTirdTe9ixdkc2fjeacuc+fkh3lTo/hRl/ZljvkceHgVXaWpe4clZcYzeKgahGjVaRgCkIbqcaedgDcWhTfjbz
flh7kqgcdwdfbMl5hcjFjdfHfudGgehqfgWVkkgKeLYKR5fzZ+hEeWhCeidXdATChEhChUklgdhNfXf+gcePjJe2gdjOgGgz
eAhzfXe4fLgrglk0dfi5d+fnfmfpeEibkrgWjccXfwe4k2kPfbfniWeffOfqfaiofBf8fjfigXgQg2ejeufRZzgnkRf/f8cx
lmYvhqh1efdScpkndqinadcAhAgngKbWdlj8jjgnmBl7eVj6g1bkgkbMWHeJcrflZ0Yunug3ird4eJWhbTTGWehyd5gie3dG
gopYiAhoarfsg5j/kLm+kPcSg7dneljEhDXuoXiogWXtZyi8TzWtY3exhof1WpOzlUgpg/j9dslFohiffVeZlRb+fUjNflfH
eMggfIdUhPeEiqkKhIhHkOdlfffkdDghjveniudrf+fik/o0dqh7iwb7cPecgwiee4f1feeMjPfneEg6XRdohDf7l5gBgHco
efikfgfzfXjYgWe9c2bmgGiHe9f5eQfBgoeuf4f0WwYcelXtgwi+e2gqiLhOiBiwgYZQgFgyeydNahhhWjdPkTepi+jUe2bn
ewaYfvg6iUfVeUh9hbh4c7iJgnhJe5fAaBi1S4gJhuhCg9d/h1eecJfugTgYceg0kwfwiCZugUdogmf/guhXeOgCfYidgkfD
gqg4hHi4gtevffngleiAiDiBZogEfCnvifeogMgDf6fxiFhNjLfcf7dMjLiRglhWhKepfkecfuigk4gKZaf5jRcrbif/fNdT
efijhbdsgkiQcKhsdJcigGgLeFhXh7cSf4fif2j0ZRXBeJYRgHgLe8eidXgIhMg+hMdWbbf6fgc7dchXfAg4gRf+h7i6hVex
dzc2hdhFd5fqeZgHexiKdMhWe5g3grgLdiheTedxiRXShdgCgmd8g5iKeihGaTcFisf9ifZVb9fKh7gQhEezhFghfgiLgdez
fshrgfhLgFgigyjviGh1eGgjfLgee/iyhOhnf9fSivgHiSfqhbeIhnehhHilhYiUd2fYhLgAiEgSi0gEZFgZdof8Y9gBgAeq
hPfmgsfRcHhRfNiPh9fgdyhFioiwhVbxfagJfPgGTbSvgfWRfmgQfZb5fAh8g7e/eAfKbihJgIcHbqYugsgAeZhZgikJgocU
g7d2g3f/gAh+hEhah0i0fSfwd9hfg3gPfrg3aah8g/SYfFgIgwfifviSgDfCYTXtjJgIiaYFe9iVlwhDhfhFikfWeGi7f+c9
e9iNhPf2gthJhXi3h4jLg3hxgKhyfVgUg1gcfof9gSgziVhsgeefiIfwiDgliriYhafBf5g+kQglhhhZY5gCgaf0bfgAfSet
e3fJfefTeCevf7fUhch6g0gJhXhYgggBeYfafdgegPfhZBfdfXi0fVh/fvgeeRhLfYhJf+gCfWfJfPhDgbfUflfqgMh2e1hn
hCfVeHggflguf4fxfVhqgQfLgCe0ePgGeqg0grftgPgOepgbf+emgyibgNfaeKfGdqgFhbgaeogzhEf4gifBhLgCgRgjf/gN
gNhSgLhGgFgAgNhVgWgjhagRgygde8fNhLhBgWgBfJf0hNg1gJgJhBhdgQfdgThSb7gAfsfrgIeZhbf5gygUiNfhhqgBf4eU
fafDfngrdZf6hNfbgwgYdeg6h3fngkhtfqgAgvg0e7drfYdMgGfYgbgGhJgQesgvgAhggZfVemgxeMjGf1g8gZiRfAiFfahC
g6eUe3evfmfbhUfZg+hEgBfsgqeHgPehg3gWgdhJewfMevgnfOephLgtf8enhSgQh2f7guhzhlfcibgTe3fQg5gngMhJgDgE
g8gektgHhKgggOgsfThXhlf4gtf4fUgRg5gogAfugRgWfdf4fogAf5e0grhYgUf/fwfNfzgDgKiog4fsfKfshLgXf6gAgagP
fpepdmfsepftclezh9iMfKfQiagQghfLf6f2exdef7fObwe7gjekgigvf8fofygUh7f5hkfofdereGezh6g1fXhCe+iJfIiG
f2hweufvdIg7hIgUezgbhOgtgdgmd4gwbAf2hUd7fseKdggCfrf5hHh6fndleQfuf/giiMg4h3g0fzfmgJe8gyf9gChHgHgK
gSgsj6gWgigNgHg+hChAh5eug9gdfQhNenf2f4f0fJdjgFgYgNhmgjcIgQgDgXgUgFfufpfogFjTf7gvgOgrhDgMgpgAgIgg
gLiffVexesejgggcdadYc/i1b5d4eraNhfgrZ1d8fhdsf6bSdQcaexefaUfmgRethniCcxhPbiezZ5Y9b3iAiQhBeJaJfnc1
k4cZdOezexVxgOemdWasbWcLgPjriPhthrdBdTjgW4fvgpfUg9f8eGd+iIh0fNfegHg1asdVfkfIf5fvgPgHfjfOhIh4g9go
hsbcfkj7fDh4fPgpd5g7gNfVeUfleFhkg0ZvfnfFf3h0iSfRiPhlfjfuiyjgg7hwglgyfbfgfdgNk+gqdtgmhHbOcZgAeGf4
g4i1g/eDd8gofshDbNfocwg3hAh7fbbogFehb8eebFdBecX3aMcggDi/gteUe+eQeXgxbLh5c3feclXadjecfgiJbzephOiM
hDc4fbgKf6bcfMgMa1aocUfMfkk8h+gZikf4c+kcgHjChKfPf6cdfOdmfEh2eBiug3gxbxerhbf6ecg8gpeliJgJhFjsgog7
hof4hcjceBiXfbk6cng5eug3g5fYeQh4g6hMfcgRg9iVlCgxhVftd8fyjvhag9iWfhhFf8emeGfOkkg6eWfwiQgAY4f/fFfH
fvg2iue7e/fziEegd3eLgzhZkie7iKbjfKewcMeOZNfWYVViWweOfHh3gae+eyfcfBfKafhTe2gDcMckhrezgHiOfLagg6hx
h1c0fzg4eEblhQbTb3aVhKgMgFjqh6f4iUgTfveRabiufdg2e0gRgsc4ZtgiflickGhLb6dPg8gZeOg/gOggheejgtkjgxgs
heh4hPikd3i8e9l9ZegIeCh7fLfxf+iKjig3fQf6gUiyi4jyhXdnfxfLiag0g6jujBhUf/gXfhgDhwfli2fnhEhBcrgAelej
hGhqfsgDebe7fbh7fRd9emhjeYfthoazhBhPaee9ivfXedZscscBeneZaBf7fZdXeigqcsg1a6guZlZMbxiKgEHseoZveFc3
jccta9f2due2gWf4eqaabsdQg0WggniwhphodleDYFfWdPeQhPfxeafwh5i8hRfbePfsXCdgiXbpgagMgqgRdGefg3hugYgu
hpZBeRiDf+g1fIhLdceehKe/c6fccpiPdBVtd/eXg2gFhKi4h4fKgjfxfnicgfgKgUgNfnePfUhkj5gwerfQfWckeDgAf4fA
hZf5d5foeggSbDfRbCfffUgVclfehMcigpg4ateXgldUe2XKXycTg3h7f0f2fCeUg3eugMg7buiOcbZlcOfTdkajewcwhsgk
f6erfJfWfEd+fSfSb+aBeKcFf7R7gUfohmh0dGfdhahlgsgCgieRfbc/eWiee7hFf0gkbzcgjseRfogGg2gUgRgcg9ivgbgd
fyhKf9grfYf0fmiAfkg6fQfKeBfOfBh6fheKf9gJhMgrisiohagmhqfLjLhGgRhPg+gHf2fzfJgQjoiaf6gCgrhxXmf/gTdd
g8gNg/fbeYgMfpfed7f+egewfofuipb7e6gIbGdYg+dDdBS6cFc4g2f9hZgEgSfkcxepdbe5d9gkbXexclg/eOcxepd2hBgJ
fBgyeMh+hsepe/cBd3Zdf9fTfIVFfCe4huguete7cohIf4gUgngJgOerZthCcVf6jHgwcodXh2eeehfhg4fjf2eKg1jlgmgu
gRhugDhKeygif4kvc8hleFgSemfgevizgqfff/f0gxgnhdgbhBfFhuevhdgIgWhvhigRf4fhfZhaiIhRihgAezfyZogAf1ei
hchffYg9e3fzgjh+fKeOfOgnbpeghhZLhUgebLe6jPfWedaPcCbwfRfRaffMfJdgfQhIc9fpbGgUZjZMcUhBe1G9fHZAd1co
imfjbNg5albuf5hDfiZgcTeMgmVxgziVg1iteDbyWPfCbifoiffme9dBiUh0hyfwgmgAWpd3ifbBgogOg4fBdJfPgiiBgXge
hLY0ebi3gdhMflizdHeshXfDeEftdfhcghXoeOdcffgOh5kFiBdtghfxfeihgUf9f3f8feedfNfSilhCfUf+hEbzbtgAfheW
hagRfhf7fIfUeHenc1fTfZgIawe5iSb3hRgIa0ffhCexdWWSZwbTg6iQeofpf1e1hGd0eKgxbPiEdcaigCe4enZddrcwhkgg
fWfWgJg/eZdhiLfDdDa1e/dogHQUfTfNhLg2dUcRfyhHgsgWgndbfkdTdqg6ggfojngocVcujodng3f4hJfPg8gigQikgZgS
fCgHf2gqfngGfpk6fMgPgEe4dxf2eVhogIecfkfihGgmiMiIhFftg9fCgHgtgOiDhuf0f3g+fGgegOiZgYfseggRZ/gBgoeP
gud2dqgFe8frhvfLc+fQepdPcSdQgsa7gng6byfEiTgIdVSHdQckgZfzhygDgoe1f4fDchgFfggxcZdUeWgkc/fIcfb1ggfA
eHipfqfngJfuhKhyhTZHhafvgDRnesfcf7gigxevdJfofegjh2dHfMhTcGhDipelh6ggcJcRhse7ghgFgte4gtesgPibgdgB
fygihTgsgBgAfojhcehRfMfcflgQeOhCglgHfefAg2exhWiKggf1gkeGg8f/f5hFg6fwfegKfLh8hsfpf5gIemfgc2f/f+ea
gnfdgxhbhAgHftgRdmengefYfnfYg+fDgKf3d9f8cvaigweNfLdRcrfffCfigddJgYcBhFfcgRdqXygGbyfefnhKf9hCfZe5
ciZmgQfvf+gaggh4fcgLdbgXgMf6fzglfhghaYf2fZcGg3fHgReSeuh+hFf6YucOg6gPg3cZgzgPgXgRgEfPgDgBgGhHgJfO
gXg4fXgpgSgJggiUhLiGfLfqcCgPeohJglgogQfkfkghhcgDgliIgsfAhfgUgKhsgmf0fmfqgRgrhug3alfJeugBdbgBfrfj
gLeieng4fEd5fxhJjidOhXenkAfdg+jDffbXgOfXgQgYiBfWechagtg9hVedfMhWgzgWjefIf7dylDkTlmgbf+iIg4hwfIgU
iCfAgLeXfyj2hRhNf+fng+dEgEbKfYfpdIhsjLglgsflbRclgNg4gUiyg0eFg6f1iEgehndrfYhThafJgzelfugHf+g6gZgH
hpffg7h/fzgQfrhNfnfhhPfRiafyfjhYhbhJflgDfxfYgchWgUfzhHbJe1hugng/hnf6fcd+gXgxg6eriDgkh8fpg7gBggfB
f4eFhGfqhweOfmg3fuhPf6gzdpbmhYfxgqg6fXedW0izhIgUfWfxfhgHdgekdRcfdmgViocghScJf7c8cmgEXseIOugGhJe8
dxjLfvecUUgYhmVAgbfmgXfUgDf7engqgzdhfngqc0f7feh2dOcefgf+X/etbweTjggof6i+hWiZgfgJflhYjVgDf+gjgcgO
fMglf+fOgCgTgLgkZjU8e1f5bKgIfce6hFfnglfbfNf+ftW/f8eogPegg7ebgriyiZf9gWgyfwg9j5hNgLfcc+gkgzf/fze9
gIdlhCgKhGdWfUhYeZg1grgneTb0hhgAhUhhgHfvajjWg+gQfMgMe8fzdUdnc5d2crgdjEd8gzdrgle0cFgcWweVTogdg7fj
d/hRfrfXc4e2g6c/gGflgRgugAgJdyh5gqbAfbfubpe2fAgmeEd5fZiHWPeocNeJhngYf6jAhOiKdmf+f2gLhsfngTgzgCgF
erf7hEfbgegtgYhGa9a7fzfZc9f9fdf2hWfWgde9gCgBhthRfqhBgddmfue6fziNiggGf/gRgGguh1hYg1fMayfqgTgBfpfi
geb7f/f5f/eFgWiMelgyhGg4d8cChiezg4g0gEfFd9jKgCgLdpgdfBe3c1eqc7e1cvgrhwgBgmdGhkgYdBgjZQeNXmgOgYf2
fLhufqfXgJfxg2djg3fgftgSgBenfegwgqclflgVcDfhfog8fAeHfMiVWKfDZsfGg3f/fAichBhdgMf5ftfbgtfxgWg+f2gC
fLfgg9fjgigpgYiLX3aMgdfTePgCeufmgfgFgTfofdflhjhGfnhsgldLf4fqgMhfk8f+frezgMgLhVhMg7f0djfHf2f/fVgJ
fzgCf5fhgPiXf8d/fQfif9g5hZefb9gShFdRiHfgdmeAf3egiOfbhhf8gufBgYcBfidMeXf4fVizfwhLfke3cne+gig8gPhm
aefUfugGfldSeNgAewevgEgTfXgkfgf6eXdbflepg1hPfvgHgMfdgdfhdUfoeYgWjlgTgOcufEgVfugjgHg0hJfmgXiMgGgu
eqg8hegNe0gTfci7ikiZd6gsiLf1e8gbhKfqgTgAgKfugkhbggfHg0bpdGcpgQhtkAgwgmewfjgIglftjBf5eXhVcrgAfgea
f2ghgVfXhPkVggd0fdgRfSfRhgeTZIgxiCg0iZhIefczgOfOjVgIhYdRcOhPg9adZagadghrgCilfjhUhOeab/eufXhdfVfY
cDjLhMg3dGbNd+fLfifsf1gNeFgsetf8fqbVgjdFffgUfnhxeNfIfUceddgTejgCkXg1gLd9dpgKcOf5gQfPh5fkg1jZgRg1
ewgceteyfRgofZk7jEiKeYgrg6gMe4hfijfJgReufsf9ing9gIe6g7cBfcdve+iJgBfwg7gOftfqh5eWgkfzZDfzfugAfncu
fphIhpevhQhfgacdfhiCeqeOiDfSd7g5gqhFiJhRZodWhogLlPgIhVd0YwfIhAaedmgdbGggf9hMh9ggfReTa8fhbrhnfQe3
e9gZgthwbOfMezewe0gcfjgaflfbh8hBfceagxaAcmfDfdhmedhSf6YGbQdEhUcakFgsgheCebgYezgNfiePhFdsg6iHgNgY
fzgKeUf2fgfzfolUhAhBe+gvgKf7eziKkiengMfPgUgMhshtf0cxgacufkfxf3grewfngcetf/f5gog1fhc/cJfdgqgAfmdR
fkgNcoeZhJhvfJgHfYebfOhEg7gbfnhHgJflelfebBfYeZahhOewfNhQf8fVgbgdg4eUengzfNixdogLe9fDgpgjh/fYgZhe
dxdQgTg5fvfhgJgUd2ewgvfggOg3fEfRfvhIcVeUhXhOg5gIfLgKg0fQe0gFfOgzlvgegvg4f+fOg9g0gPfdgse/gqiCgKgh
f9gkflg0exgWftkciBhTeVhPV7f5fyibiJgaf4gKhGgJheg6gYfif4cDhzdngXhEkIgUgLfyfohliSf8fIfwgTgEbmgAfqeg
fahDgleVg0hLfSfpgHgDfHhchPhAgdgrfPfseRgQd4fffZcJgffOgLhDhBgThCgZf9gMgNhhe6iFfAgDgrgKfJf0g/gng3gD
d4ddg4fYfLf7faf3dBfGgdgPgJgkhvhCfogddgfahmg1hUgzg3fnhrgzghf+eMg4gqgWg/gWfdeOhGg1gLflg9gNg6h0gPf+
gAgog2gefmg9gHisiJhveMhehqgFfDhFgsgsgPgKg4gRh7gdgrf/hVegiugOg3hShpfrgzgVgJiLhYgAdOfxecfsbogBfufC
fBg5hPefgGfxfyd+fpgAe8gshOg9gifcgPfteegUdYfffFdIhNhCgRf/e1f6gKgHgZghe+gYfig+hQfqfKf8dhf8gsggfrf7
gxdmfQg4e6hwgLf4fZfpf5gdggf+d+gEf7haeOfjhGgshMgtfHfNgqiyhQfBfvgLjTgOg9gThneujegmglgFhTfFg6iOgIgO
gdg5gcgEfcgqgNjziWgafQgrf2gQffhqhLfQfvgKhxf0iGg+gQgvgNeBi4grgThqftftgHgSgNhehifteAeZgFfpbpgAfzeq
fQeehMeygBfgfGevf4hAf9e8hBgogTg9flfggbg5e4eZfweqg9fPgcgWhugmefgDevfTf9fvfHh1fTf8hNfacVfjdXghfdh6
gXd5flfUfYgZfweUe9e3gMf7f0fqdZgmfIe8fQfMhYh1ePfafvf0fHgVfOdteag6gzgpfbetgIf6jigMfseQgTfTgUhzgPf4
gngThkhSffflflhmgZdpfrfggsgKeSfuhqdvf7fVfvgjhZhrgHg7gifvech0gehkdXgFgAfifWd9g4ergfgajzfkeHf/ftct
ewfafaf7gVgXhHdLhqgvfWfEgIgwgBhQfpg9eKf9gVfBfjdtgwc0fbhWhdgrfBhLgAgsaef5fHi8bxe9dCg9gDg5fZgUffiL
g8aqdxguebg3f4dGdrdkgGgqgzgxfzd2cgf9fVgjhRhvh5gChifUhmgmgvecf8hBf5gGgLgFfucyfRhOfjfRgCgzhVgigfgJ
gGhHgrhGe1fyefimlqgWezhPesgVe3gngDf2f2gfhKfVgngzhKgBgde6g/f0fefxf1fkg4fUcVjlhVgSf5f8iAf5cUgBgQfJ
fLgQflfKfUg0epfDhQgtfafzg2fOhYh+gjdwfcfDcleEfeeEhYfPfdh1hpf+e9gMhygDc9eIe1hogMZdeog6g6gHhEf2f3iS
gpeaejfTfif3gca1drejfYfUgsgne/e0ggiheReXgqhUhCfkfmeohgf1f2gVfAgOgBgSgefkdSeae6gcgKfbgDfGhjg2gFgt
hQgHgZhafNgOfziWh1hWftgzeKfsf6h0gSgGf7ghfHfigvfggVgcg0eXiOf/gmgmfvgKgLfXfzh1htd9dRgcinf2clf/gAeU
hBejcMgFdxdxhVi/gkfRh3fYhZhEe2byexfIg7hplZj2gBjmblhrdDeIc+hFeEdNdlgHhigyh7X2h/iqe/e8dPZ4Yze+ezei
gDiegPfafwf3fWeviEhnghf3fwdlfYhXf8ekjWfNaueUdVeuhHfVfJe+c0e3iGfUkBf9fyfJgigSgygLgTfvfvfif9hvflf/
eAgHf6dXgjgxgfioW/gkhdeYhLgbb+fei1fNgSetgYgkg+jte9h+gPdZf3f3gKiIi7fhfBe+gTg0fPg2iZfYcQg7kif/ggex
hEfsfag6eackhdkSiCeth2gKjAiue2c5eVcugRhbj/j+fPjgaQhCdmfxazguftgCfVgphKhphZZPfyipiVgJdSY+g5ffdbfk
gshTfqf8fcdzcRfCh+iGgAgFgVd2fGhJf7gEh3eybyenbec5hEfWe/ixaSfbjFefl8f1g+d1gogSirgKg4eWf9fkgCi9fgf8
dvg0eNfCgYfxgikfX0gNhMfVixgqcdeyiIfVf9eehBf/hog9exhifJeIgkfpgghdiyfqeceJgPizgKiQiigRergGiKgAgpda
gwfnc2gwaefQi0kxjMdqhigQiziafEfMeRawfsfgjLjtdKibYvfrcwfjdifrgJhpg3gZjbgngMbzgBimije0hOcfh+cic5fY
hohVf3gNgVeqe/eNhnhOgTgefxeefpfThvfWfQgMd8gWcqcSgme/gehZbVhZh4gEjPf6gGa/g8gBiifthJeAgTf6gJiMfrgM
fOhgdXfAgQgQf3hyZ+fyhJfiiZgbdZgjiXf2fzgEhbgVhtipfkhfgedTgfgcgehbhefkfLdugZg9fvhPg9eLijgoiNf/hAdS
gzdlaWgbeTcnevg5fjf9fefngchofqcefcgEgNgbj7WIf1i9cPhfdMeCe3gPeof1eKg2hxfbg7X4itgpcdgAh9fMdIfBe8ek
fYj2gYe6fQiKf7gShHhef5e0geepfmf0gZgiiThaa+esfPfbgHgbfxhggUf3iMfSjQgXfyNAgYgjgogCgafkhOfygMivfrf7
fFgJgheJgpgXgLhFYdhahDetgAgTeFfRg6fsgPeAf3gchsiWfQhzfneEgEf9gIhdipfve3fwgTgmgtg/g4fOdHg9jtf/gCdq
fveZf6e6e2cqhZeUfffOhIfzhAgzf3dLfne8gwgjifXmglhPeMhhdDfFbdgcgbgFdhhFejfKgVZye7hpfWfViKeofngTfifa
g7fSfSeaf/g3euhAgghzfSczgOfMgPgGg8f5iSgYdIe1eod6fSephBiZgxe2iCd7iIgIfxajgWf6iRgOgSfrhDg2gfiLf2fz
fvguf5f5gufngFiQYrhBg+fYf3gseBfXhSgbgFeKg1f4gjhmfrgsf2dGiRgagVhEd6ftfSf4gNh5fIh2gOgFgBfOhxf/f1dZ
faekfFfNb8feh9fwe5dZiJgJgQgxg6fme5fBeqfoahWpfBfddtgsf0gvfmf1fygvg0g2dNgXfseSfqeqg1fciIhDhQeNffgj
hegXeWgAgMfKfvfDfggJfjfXfNfmhHfEfbiYfIhnfehAhDeUhhfnhJf9e7guhJf+hWgNgGaTgtfYfGgigQfNfvfXhXhngPgQ
gNfYhshAgZfffZiKfGgmgff4kBgZeiiDgHghgQfxgugMhYgDgRfqftdeiQhDfsfrZQf1fwfvf9gYhjeycvfIiYfnhigAgDdb
gqd2XwgveDc9e9hEfJf+f8e6ehh1gpdFfLftgTf6j4VOf0jFc5g4dbeWerfefBgbfRgWijfwgVY1hKgbdDf4iMfJdgfPeWeN
fDivfwgKfLhOfThJgzhEflfbgpe7fRfZgtgzhbffa8evfudcgShcgPgvg5hfhFfMf+gZf5M/g0gkhMgDgegEg/gBgGhJf4f9
fSgHg8ezgbgKgTgrYuhwgve5gGgHeBfDgrf5gWeigVgahIiZfkiHgCeFgRfRgRg4h0fzfQedgUgue/grgTfkdlgujNgAgnes
fkeYeFfGeucagvcyetfQh+eDfphOf+eFfVepgqgbhVW+gDgtdthkehfudQflfkghg6gmfTe0fOZ7d0hefegqhtg+gBftf7fT
gwfFfafgfzhGf5hcfrg/ehdmgSfafXflgShGgXdOeGfQgFfKfRfxh0hjhvgbiUeZgDgOfsa0gDfkiKgKfkf0gdg9gihvf8fz
gNgwfRgUghfWf+gYbJiNg0fig6gbeagNgvgogDe6gogAhXhdgDgHgHdChugRgKfacpfjfggXgUiFgGhbfVe9hEfbhhgAgodq
fkfjc0fFWYhDb1fKdddqhOe2d9foiAg5eieOfDeuKsYsd3fhd9gbgMiMiOe5e0hDhWgEcRecemfFe7cRhygviIhog7etfzhE
hRh7eed7e9f4habqeugGfvfTf9hdd5eyfajHdnjigdhxitfnf8fHiGeuewh2c2iMi8gUfabtfafCfRf7gJfJewfLhegsgUgu
g8ewgbgtfzfpfgicgJg7gMgOmAfpfJisgChCgcgIfNfdhCf5g7esfkeUgyg8gFgVY8f7gIg3gGidhtdaaBfqh0f5gzgAgSeX
e2fQgBfBetgQerf/fVhYg4gogsehhHgUgcgQe6glb5aZaTdOeofIfAg4gHfUflgSfkgaelfde2e7jqeVeGfmekfWfxdpfzhh
iNcweif+fshtgHe5eYfDeQf4focpgMfmf6gvcMgAezfedXgQgAepcGdrf3gtcWf/iRgRfvePd/e6gHf2gBebf8f4gTg7gLgQ
f+fohvgdf3gJgJgod8gFhggVebgLfNh7h0fjf4fpgKe7geghgJgSgYeUd5hYgTg3iQfugMebgOhBg2flekg1ftfCehgBf9d2
f4e/fWh5ZTgfhIhOgOfThMf+iIeWhugYhffngjhbf1crdBh2aGizgvhnfUeQfugnhGg4gSfSfla6i/i+gJgygGgodGfFfcgz
hfgSgCfQfOisgdflgOjLd2eLfsZEfFfygHhoePfTedfmeoeMe1gPfvh9d6gofYfqhsgLehcgdnfwhYfjgQekgHgAf+fQf9fs
hefgcYgxgegUgIhnbvgQgxf4gAgjfChNhhgDgGfXfWghfjgufrcRg0gDhrhQgagvhcfjfleMgLdvg8fsf3f8hpfAgugAgCex
fHfCfDfTiYgGfDf5gKg/fIfIcWcHfqfge5fPexdSfDgkh9eucvbXcceIezhOeaekdIgChDcegjhmfvg3gKf2caZ2eOd3fgeP
c0dmaydBcqfbfFd3fPf4e1eTfcdQeEhCf2f3eibhdsgIgTfpetf2fjfpetfoeifHelgcZCfOg9e7eygYfkePgOgphJewgFgT
eTadgSeDgdgBf/jVgWf8e7fXfVgXc1jEgme/f+c0gNbPjnhcgPiWgqcXdGdEfbdVfRgHfxesf6hpg0gGgWgcfmhweuf/gQda
etf6e+f+iDfgelfchEgUfhfJd2cXgGfxfjfvgtc4f6g/iYfqeoa5c4ghfdgWeNeqfOfChRc8gkg8e/glgdf7bjcAenfHfFez
evcBeLeueveSfNfIfbfafVe/fSeIekgOfjggdyeneqeifKf/e/ejftdOdghMeTgehjgWcjd7eMfthPgMgedwfpfxgqgGgHgR
fFdZe5emgeg2f5i6fTfqe0g0fmgodchIf0e1gSfsgYfCitgrgKkjgHdxeZeygBhOeDf0gNfNfzhQhFg9f3ffgPgKeRgAgJdL
gkfZfJfGgUgCe9fngRg5gnfOd5dsgBe9fvfagIfYdUelf9gDc/chcmgsfzfQfteHe8eZe+fggehrechhfef0gRbCfUfifwgI
eTdgfNeahPcNeyfVg8gMexgsfxbketf+fqf/fKdNd0fkeldbfseZfuasdmfzdgfbewgHXoe5eIfGiUf3gNdzgbgCgcg0f/f/
fPcJfpfEgvgsgaiYfNgKfrgXftg7eXgfgsfngXfufAe2g3e9fviKgSfFgJfkgIg2c8fvgCd+gFgshqf3fwgcfef1ewgAfXd0
ZWf7dYcYdsfWjtesdTcZdbgtiOg7bAizfwiCcqeMkYk5ftdfjsaKg0XDfKf8eWiUYzhEf6e5fXgPhIdFkjd+YzhjbnghgQff
c0gfYfi8gIkThIkmYGW6fic4eMh6dih1h+LFkrfrkXh+ktiSejgphGidk0eoktgogmhsiuf4l5jeaWgLdBawhMe9ilfOhGgc
fObZewg7eVe/e8ibivh4Xgc1f3fcdsd0e3h8W8g6epXJk2hQhUhaZ7ZQgua3fukBeEg3fxcgd5ingrbkgXdzfyiSeIgBgea4
ZveugOfbZsgkjhgHkIZDcHhthHhQbHi9f6jPhaaqlAlQl9ebjqb5gIYrXfiBificXCfWi2eredYEkafSh4dqZuk1dKjod9dy
fzhRgofvZJlwh8mFbHQ7iadohLkXihkPdQLolch2kwlNkciNTpj7dmjvkTezljg6iWgXkzfPmrkegXffgGaxhyarhFflgygO
gehXe+gbd0jHdtiyjzgccpgEfNc+evfferglgRhZgRajp1mWg2Y7f9bGkodngzi+cUiCbpa/dCfnfxjAfJaSgYidg9gAhYZx
jKf5fqdRe2eWg4gheKfEeTgtiAf6fOhdgGdSduSwjIhKglfLkdd0g0dxfUe+gQgTeKhtfOfegFepd4dafIeSf/h3f4grgOec
gbgzgqhCaodxgnhJdOdigXcEgQiFhXe1ioZ2f6lUoHfog5f7hOeqfriWecfXiPdsiEg8khgUhEhEfdfDhceigXd2fPjZgpf2
gRgAe0gKeHhzdJizgBgmfBdtf0ebgZhlfxgqglfUf0dplKjvg9fUgCcVi6eihLgfddg/eLe6eiflgEiRhIcpjKhHfXgBgjfA
bbgXgFhPi4fCgAiNaweTkShSTYcJh3hie4fFedhcZSa4bdhViSgHddbde+gPgBbuhghBiPkcgTipgbVzaoifjuS1h/Y8gTgq
etiNdPceikcqisiqeEdehijfhFdIhfhxfUkqdOdBfsiIcNaoebgMivehdie6dVffhghvYqgqjoeKaMhNeBgNg2ehiSgtgTiX
escXgVhJfYeYdmgle2fWeNfjhGfFdlfJfFgghPhLfjagepfCgYg2f1eAgBdOehhPgRgaigglYDiFiccngef0fngmdef/fhfV
aCf4eugofKgyd/gdcpeIg5hDX5gMiPhgf/dxgggkbHa+dHhug4ezfWeOeWfIfteAhChWjChVgdcWfgdHfNjEf9M+iXZqfEgF
feeTfreXgVe4fOeQhYbMe7hNgXd6ibfnbDjDdAddfgkic6eOgdhojAhDc0fqa+f6hgggdZeWiPeLg/hIfKgNgFeNiejVgdih
fQeNgsg4fneyeqivebd8faiygSfFd1hMgsiShCfCh2bIe9dvgTdSg6e0g3gyfzgLetfThVgha+hnhIcXgJgIhWfYeff/gLfH
jUe+glf0eGe1gZgJgehigrhVfMgagwfugof7dwdhbUdzdzh0iVemgSfUgre7fafFhhgDg+hGgId2ekasfDfAh+RyekfmfBfG
hshFfvexg2g7f/cEd4cgethLfZctiLejhEkIfod3c4h6c/eHfgfGjPiZdGgfb7hEi4gzeLgPgkfihIgNgPfVgQfvh4ixgjib
fqgkg+gCe9f1eQj8d/gzfgh/g5fpeSgcgdgbf6grgldXfnfrgTfBgIcvgpiMgrgeeZfShUhLdTidgOdcgvgAguf4ezf/gQfG
gZfLfbfVfhfLf7gwgRfsglgfhigUgkfKf4fHf3e2gff5gOf0fff3f1f2fKf6gUgde9gAgKftgKfCe9gGfVfjg7gRgQhSfagV
gifnf1fPfcf8gHgNf2e6fvf9gqeseAgIgRf1g9f6ecfIfefxfwe8f1g1fUfef1eiehgQimhDe7gziFfyhMezg8gngPgbgKfg
gGg1h4gfgOgngsgYgxhLhafTgrg1fThAg9grg3fRejghgpgigbefgzhSgeg2gsgEcVfogQe0hCdphDe2gngNgzfPiMf/f4er
ewe5f9fbfWfDekf9fcgOgQgChshFgrfkfbfGfeeUhBgte8frgJfGfQeWf5fsfye8efgmhNfnfqe3ftgjfbgtgmgTgcg7f5gu
fbh9fMeuecgNgLgecEd4gzgSgTf2epgAgLeegOhUeaeQfyf4gbete1hYf4f4foejgwf2hlg7f0hYiWgKemfnhff7f8ebgSfO
hAi3d/gIgzfVgIhHiCgwgPgJfagZfPgyhKflhQfqg5dSgwhcffgViVe6fwgafJhGfBfLflgGf0iIhefnhHfbg+fBh0f/fyfQ
hCfMeufjfefsfLgMgqgFgTe7g4gBf2figIeze8fFf9frfjgCeogJfqgFfmfZgBgHgEfvgLfDgLeefWgHfYfigvfogPhHflg7
gTe5fcfDeTf0f0ggfsfagHffgpfJdlgLfggMg3fje6eoelfUf3fPfsgIfLeffadgfQgmhdhQgLhXf1fHf9fqhLgof1fvgUfv
gahpehgbgVf1gYh9hMhgiKf/gsgTfohEgagbhTfzgFXXhTgJghethxeLeyf/gRgogHfhftfrhDiGg0fFgSf/hNftiOgAfqgA
fwe0iSgSiKfQdhdQhqgTf3fjU3hdhlfufchHghfvb4bzerfRdGd3bngPjXc6eWcljqhjg9gvfDigechJeGf2hIfDczdheCeY
dSfJf6cje9hXgceweWgEcnhCfkewfnf8fwjbdTeFeBe6e6e4dve/hodxfSfJeXg/fEfWeAfyfBd8fogegfgJf9gtgievfpfz
fFcpgMeNgPe7f2icf7hWfmhNfRg4aeebfmfPfHfEhShsgOgngHhKfFc0f9eggPhTgWfJfBgBf7hpgkesf3goeKd6eyf/ftcU
gDhHfKeJhmfAd2edhqfagAfGUNgQibezf0fOg5gqZmaffcgbdTeYb6j0gkfIdTeghPgsfdiYfNiWeqfveEfFiQcxfUgMe8e9
fGa6fDeygJiIg2ddfxg1echhgPeIfxfvgdhrd2gDc8e2fqd4gIewhDi/c7frayfojWgJeqeTdZd2iggTf9fMgafigkg0f2gF
f6fEgcd+gQgAgLiCd5fvfphhfZg+cyg5jDfQfRgDhlgmhthjfojCe0dcfvgbgniXhkfnf8exgKh3i6hAfffjeZgwdNgBgFek
fdfrfwfdgRfxdYetgSg9h5e+XKhIjHe8gVgag8gcY5dseqfRa+hBb1izhCgTf3edf5ekf0gZgBg8fVhEf7eIgyaQf7f8fBgP
gAeoeTerfShBfzeRhkgufegXgNcHfseZfehKeheHcjfgeCeWfxeAhWhcd2f4aXf5lZgEa0fKeqdajMf+gvgBfxg1gDg6fvfo
gEeEf3e6gFgCgnkSeggkf6hDfpg0c1hTjWftfsgPgrglhMhsfvhMfyfahTglgGhZgNfYgygbgNhpgbdqgffLgFfnfjgBgDd8
fEgffsguhxesewe9fzgLgFedf1hhfsftfefQfofFe3eudRfnegfcdefpgKfTejetg6gChqexf+hThZfNg5gye1hYeNfCgKd4
dfeydsgefvfhfyf8eVfqeveKfMgPe6f7gBgkdcfNeCgKgmeUexfvgUftfsfdhDgHe2gEfFfjfNf/g7gtgSergPfjgshvfxgK
fphThtgSgKfsgNiVgrgsemfBgCgLfQe1eKgNgMfhfciogrgPgFgZfEc2gIdqf1hfeygFfggkfshxggf+gMfDf+gXfXgAgLeg
ewhUhMfLgdeCeZedgxd9gxftfSfWgdfufZfVgpfgfbeyd1gagOfGdEgvhNeCfEejhOf7h2fvfogqeneVf3gFgmgReOeyeyeU
fTfugUg+eUelhpfjfferfqe/fogofedfetgacMgrdDf7fsfGgXgLhIhkfbfydWgrhYf+fZexe8fmfxgzgGgqfQeOgNgwf7gC
gPhjfMhLgBf1gGikffgcfng4f6f0fqhchcf4gGfwhdhYhdhDf3b/gKdygsgHgUhpePfxfYgkgHh+hYiLf0dyhIfxfigBfgds
fwfIgAfPf2fieifZhNgWg1eQfXfehLfJgEgPgQgdeae0eZgjczhGfbgsfWgGf/gIg/f9f/gfgFgXfJgbfefShkgDfhgBf3ff
hIfnf4eNfvehf0d3hfgUf4enfxecf8e+g9hBfEgNdOf3eqecf8d/gThveHe8dEgAi5f+clfRdyfYhxgIfvd7gOfpgFjhf1fw
gqhff/gtgWfof8i8fdhEgigagGgXenh4iVfigBgmgeg8gOgRfbeef5ckhgg9f/hbfffmgOf2gKhHf4hvf9e7gWfXfEgAgHcj
eid1eeh1haeKglfUfrfVgUeyigh6fzgDfNf5fAfRgdezdJfReifueZf6fbgWeKezeogQhgeUgAgch4eYg7goeHiNeYe5f1di
clfhdMezfrfngTf7c7fjfneEevhQh6fxgFgEdygFflgag9eYfZfsgvivgKgfh2gRf6gUgBflgnf6fWgYhih2gdecgdiLf5gh
fehwjnhwfggngXicgthFdrfcgXfKg5enepgJfwgLg9jQfagQgJhGfmd5gyc9gShZfQgNfcicf1gNhBeYgUeQfIgnfngAgCee
enezfNfdgWfceEgDgfd+g+gUizgnfmgJfIekgqfohGfjcsgQfce4eZf9d1eceOfvf4gdiDeJgCfefceufmgieTgCdneJfZe6
fViPf6gSeDdYg0f5f2eCfsdwfRhTeAeSfGe/b1h3dOghgBe0hgeugRkUe4hffzg0gTgOfPeng2fhfdgogOiNgDcEgQhjf4gZ
gdguedhafXgkgXk/fXggfTgygMe8goh5fXfogRf4gfiDhMhzgMaofWc7gLgngOhbfSf/f5iAgSgshIiXgldNfxfRfSgAe9dO
f+fDeqfUfTf7gKf/gZflgeftgGfEh9fugpfNf2f0fkfAergfeHhtgngPeze3fJgQfafXgAedgHfKg1gdfXfcgtfpfngOfjfx
hOfFgAe7fcggfrefhSfaf0dhgIfNeZfChChSfmiBd0fee4e8fqd8gRh6d8fiemgHiKgMepfZeMf4gKf+f1fngWgTgLipf3f6
gzhnerhCgAf5f3i/fng+gNgfgGgEf5hLh5f+f1gKf/g1gYhRfxehfTcih3hMgFgWgiflfzfxgChkgeh8gBe6f1frfYgAgHe3
e2fQf9fCewgOetf+fUhYgygpgreihGgUgagOe5gicZbpbOd1elfFe+g5gGfSfigSfkgaemfae0e7joeoeEfievfXfwdzfyhf
iMdKeif9fqhrgHe0eVfAeIf3fnc6gKfkf5gxcuf/eufedVgLf+eqcld1f2gjcof+iSgPftegd1e4gBf3gBeZf8f1gTg5gMgR
f/fkg5gdf2gJgHgod0f4hhgVeqgKfNh6hyfkf6fpgJe5geghgKftgXebd1hYgSg1hXfvgNeagOg4g4fkexg1fsfCeff/f+d+
a+fme0gkfveifUi6gsfReKibgCfTeyhZe+fVg3h8hsfLg1bMc9ZufNhheNf1e7g8dIgnbldkg8gcfjbBdOg5evf5fFfrf4gc
gAVUgBfJd6fWgNg6fma0g0gLeFfKfVgAfpdte3gbdJf5did+e3fFgxhBfTdlgBhihFgQgXcEjkgUgPgMgDfIfde8gjhLf5gy
f8fzj6gVfFgngLh+gZdYgJficnfZgbgyf1gff+gXgvfuhvgEgKf8gxecaXg8hChZjWgKgifBf2i4hIfJb/g8figiapgAgBfo
gKfvgAgBgGgXfrfSf3enfVf9fKgWfRf1gKgFdYfrfYfrgHgWgXiCcOgagTgrfEfNfqgOhpdXf/fsiDgnfbfBgPfpg6ftf4f6
ddgRddfsfSgJfWfqf7gAf8frgAf9g6g2gDgcgkfxgSgCfwgDgvgfgUfkgUg3fUffi5gVg6fvgIgrhWgpghgZhFftgbjOgUgJ
f5hueZgxgHf4f0jhgqhyebf4f+f4dhf2iagUfxfggqgshriQhCfjfzdLhIe1gNjGitfjfreFfxguidg5gIfwf+egf5f/fRd9
f5f8fXfQgKgCe4fBfyfCgmfafJgag2ffhDf5gXecgDgFf1gZfqg2dCf0fqhZfxerfzgLgvfegMfzhFgPfzgOe2fKgtgMgIf5
e6gEd2gefXe2fmgagOgaflgzf2gCh2gSgQfygcfTgigFfqf1gZgNgcfmfWhFfPfVizgShQfqf3gQhogogofhhUfSgiiHgaf+
fWhje0hIgVgUf2lJgYh5fOfvgMgAdShNiKgWgDedg8g1iOidg8fugTeZfRgNgPiaeYfzffgWf0gxjMgdgHf/gifpfyf/fXcJ
gXgAfffjgAgYfhgKe7erg5f3fLfpg3e6hFfmfneofHgAfkgOfohga0f9hpgUfKeRgjhBg6f5gAfahwf3e5gofXefgPf/gAf0
e1g4dKfLgkepgbg1fxgWf1flf+fahLgcf+fagBfDgggWgHfyfmgQgXfof/gzfffAiXgbhFfufugniEf+gpeqhzfSgfiPgTf2
ffgSeXg+gPgDgBkUgghifMfrf0gIc6hwhagGgReZgGgch3htgvfsgPbjhlgtf/iThAftfjgUflhIjegngWf4g0euf6f/e+ee
gagKgCgmfwgOgDfOf3fPf5fDhGfWdQgOgLfDhEgufOgKgHfXgHg8dNf3gigcgBg4gpemhFhdgNfxiRgifofgesecgHgHezf7
dtfdevfBgGhngDfhgaf4gbgigCffhhgKgwfegOgQgrf9gMfwgIgVf2guf7hVg2gEg7gdgvfqgQg0hYgdgfe9hSgIgWhrgef/
gPg6fFgzgHgSftk2gihKgcf7gHf5edh2iZgSgWfEgYgDjXiEhWfsgkeFhPg+gGiAh3f7e5fufsgEiKg+f6gFgxgIfxgBfgdO
gWhagmiCgNfhgxfBhwf5gRelgdgKcHf+gNfUfXerewfEf2fJgAg5b2fBf1g1fvg4bQgKeAfjgKgLkNg1gUf1etgygigPfjfp
cmgKgHgygjhCgBfwgNf8fmgOfuemhzhHhceUgOcfgIfzghiUezhggVe7fsgUgDfikQgUhFfofTgejJfxgxfsg0fXgMkqgggH
gdg7dciUfngMgCmfgehmf+gFgVgAfFiRgog2fqe7gmf0ikfpgugmgCcVhGeRf4jacVfdf5glgRgDjrfxf6esiSfDfkgAfAbR
gYiAgMgKf8gKdjgFfqfLgOfwgufPfCgpfJgKgeiJesfzf2f5gIgphngUfcgefehWd6fbg0iIgahFd+fdgXfLf1fCgAgfgKgD
etgNg3ggfXeRgpf2gBg2gLhif3fbiWgzguerf9bwfvgUgehwfqgcgkf5fffmeJgKlOgQhEfifrgThFfzghenhBeIgdjygVgB
gWfbe5hRf4gFgLl6gXh0g/gDgIf7eTjahhgzf7fPhGf7jghuhMgVhCdThRghgcidesfof3dKf6fvj4gXf0ewhFfafmf/fWbS
gIg2hIf/gafef8gueEgXfugkgofSf+f5f1gvfmhJe+fmg4gIgxgNiggTgNgYgZgyc5fLhLfjgTgscigtfTgfh6hwhNe5fwgL
fIghhPhuf0ffehh+gOgPhbhWfSf5j8g4gZgYfBhJhNgDg2gkf0hSf7gjhJgOgMfSifgbhFfhfygghjgegJfehpfugHjIgcgW
gIiGguhzfegvf0mUggh8gWf1e5f6cgidingygafLgzg0itfbg+f3gVdvh7ijgbitg8fdf7f8fzg3jXg0gHfMf3fYfzf/fjdq
fnhLe6gafxg5e9erhMgtgPg4gbhAi6fdhqgQfegAgUfngnefhCeFiLf6f7gOgnfhfOgFhKhRfxgPdVgffjgBdMh5fVhSgnfQ
f1f7hbgcgfjAePdlf0gNh4g5fXf6jFglhLeNfDftf1ewgXgUfcgUf+gOgnhVeDfTjigUh0f1fvgrgsf9gSeYg4e6gEi6gagB
guiHfqhXe9gNgRm+g4hCgvfne+gPddhhiVhifdexhZhIiOiPhNhHiFd2hoguiHjKeQf4e+e9f4hxixg1gCemgzgMfZgBfide
fpg5e5g8f1hue8gmenfYfTithdiAf5fzgQgfe8f7ggfZhPfshtgqgPfcf0fag2fzfZgLgMhngZgYcie7ekfedqfGhNfpf2fO
gPhCg4hIeIgqfkfChHgZg/gQfdfzjXgof9iMf5ezgngWf3fxfOg7hNicfXgcf5hakEgch4fehJgYiQggg/d7h7c1fzjUgpgF
gXgmg0h4fhg5gAkSgbiShqgPfKgOdNiTkAgtgCefhygajAimgogLgHd8hzhZiFisgGfigWesgehujvgdfzeAgigTfNgAfmcm
ghgRgjgjgOfngAfof/fvgmgXgwgNhKf9fpfydFergIf8f4f/f/etgSfwglgLgegNgOfdgafvf3gKfdgBf/gggMgKgdfxgQf0
gRffghgLfcfbgChAgWgPgLgMgMfeexgEgOgkf+gWgTgggnf6gBgnf9hzgQgTgPfVgPgThAfngDgYgTgmgmethUfUgcitgcgD
gjhSeih2f9gFf2jQgYhah0fvf8f9d2hqivgNgAfSgtgbi2jFhLgihMeBhlh5gliXfYf5ffe/f4fyi3gvgJgIhXfefuf/fofS
f+gEgIgIf+gUgQfFfYgvgzeNgyftgVf9fjfjfLd3f9gHgbfbfzenhCfUfXf3f3fCgmgKgUgJftgHfvgigsgEfNfufYgAgWff
gWfQfPfBgPgdf6glf9fyfcfgggfQfyengogqfweLhBgYgEgSg3flf+hSfdfnfmfZh/gRhDfkgEgTh7f0hKfNiLesgWjHgHfv
hRgPfbhSf5gcgajEgPhrgNfUf+f2ehgYhogQfmezfPgQiIh2g0hohmgPiTg0hEiMeafyfafOfsg3imgKgSfpioe3fhgBfvey
gDgbgVgHf6gLfbf9gYgNf9fhgxf2gpgwfbfZf0gEg8gfgMfkgLe+hJgYgnffgTgrgdf3hCf1f+f7f3gXfegDfdgMfof9gcfP
gMepfygEgHfUfrg0ftf7gUfagbf4e0fyglgWgBfwgIgMgUgZfogLgIiCf2fpf+fmhygWhSftgbgXhYgggReVhcfPgfhagUf/
hEg/gHiwf4gMgAjbgRhfgufxf2f8e6hogegpftfHgegEh8iIgmhChweeh4hyg4iUgMf0fPfcf5gHiRgfgOfghtfofjgBfZdT
f3gigtfWgZe9gjfQftfOg9gSdEgIf8gLhIgDffeNe3ezgLgsgBdVdsgbfnd+g2fjgJgaiAf3frf1iXg5fGggg5eagQf0fff2
ePfofdg8e6gdgufpfUgBfgf+gegGhtfvfyhYgze8gWgtf5fzf9fhgAfwfigLeYfnjlgXhFfvgQglhGgqgagEhcfrghjagRf6
f6hKeghOgRgdfwlegwh1f2f3fvgAa+iCi7gGfvfNhNgjj3jkgyfhgTevi8fkgmjLhof3gGgFfvgRhkhvf7fEgIfdfkgBgCfA
fxhPhVeegXg7fkgkgWgkhTfyc1g4gZe9gthtgMgDe4eNfaiVhNdPfChceZgXenevhLfRgjg3gUfBiSgmf9fqhddZgxf4gbe8
fEgmf/gkcIdggvftgXf+fVflgGgdi5fogCgtgRdwgkf+gDiGhHesfld/e6fYcff5jIgmg3fxg+gpiKgfgKfUhygFgFj8gPgB
fegXfkhufsgRf7mwgTiFfjfyfvgUc+gljffsf4e/gqgVjbjvggfghhe9hrgKf5iahSfsf7fCfcgziPg9fyf+gOgTfrgAfud/
f5fZg2crfcfmicioiMhihsgwbMhygBfMgkf3gKffcdePfjiXfpeac9hAfefigUfhi4f8hAhDfTe2jUgNewgkgIc4gogJfvf0
g0hjfchceUgRgugbhBf5fWethegbhUfoe6f7e8fFgRgngUfYgmerfaelfXhRfMgLlggQhgfkg1gahDgOgAgciDfqgdiwgPf7
fuhjiyggf7f/fglDgqiWgIfifbgVb4g7g8fpfqerhNgijejmhHfmgheThIingpiyg7fifWgEfrhJhDhFgge/fefyf6gBghew
fygcgXgBgVgHfCe4gCgEfyf8f1fbgafwgWgUhJfOgOfUfifggGe2fOfmfffegjfBfsf/g1gbgMf5esgWgIftgTe/fwf7fxf7
gDfHfjgRgEgMf9fXf1gJf2gggKgUh/gpf8gRgJgGhAgbghgVf4fhfnhDgcgCfRfZiqgTguf2gXgSiHgcgqfahQf6glizgaf2
gHhlfDgzgJgIf4kKgphWfxgIfjgCe0iqhCgWf3fagegYi2irhPgIf0ezgefHgJiniefzfQgCfsh4icgzf9e2hCfqf0gAfjfF
fdgBfIfKgmhDeZe3gKgGfdfHgThZf4fbfogofyZ3glfff2f5gXeOeyf/fZf3f1dbfhfpfmgJgbgJgDfrgGe4gZfYfmgXgIe7
epfahDhIf0hUgVf5glf7fef5f7glhngSglg2gff9hLgFgTf1f8fygQg3fihAese0hdgHhNf3gBgKiDgRgtgBhffOgejogZf3
glgseeiXgBgffzkggWh6fIf6gSgIePiBg3gjfkdYingriRhxgrgcgccQh+gHgfildEf0fAg6f3iKihgZf+fVhyerfigAfMbb
f7hZfWfgfpgkezf/e6g8glfMf1fyg/fpgwgGgNc8hBf9gggVfjfseffkfUfzfsf8iSf7fqhugEgagBf3fvfqgBftesgAfef0
figBgfhTgqhzerfbgcgHgTd9gMgFh5fdf+h1f7g3gWgag+f9gDfRfVfnghhYfJfIiLgNhGfqf5gggugYgVfDhDfag7h/gUf5
gPgwg3iCgef0gBl2guh+gHfhfpgPdikUiygNfrfHhigEiDh8hBgihEd1jwhCgsiDgPftfSfqfyh5iYgIf7eAhLf9fkgBfteu
fygLgzfggQfXf4fXf7gfgJfyfwfqgnfkgRgVhxfYfffkgKfxgSeQfqgCgdgVfpfreqfrg1dmgQfofYgefegAgZe8f4f9fffv
f+fAejfyf7hwfwesftf6fpgGgMgKhngJf9gqgAfygfgRgPf1gafQf7gdgWf1fUfiheghhBf2gGgOhBgggffXhpfOgWhzgZf5
gchVf3g6f+gRfvl1glhGgSf+fygEc+i9ikgJgJfNg2gci0imhGgGg3d4gsezgbiXg8fyfQewfrgTiEg2f7fofwf+f7gAffe5
fwfVgegLgJf4fOfBfpgTf4etf/fgf7gJfdgNgZeAgXf3ggfZfnecgBfrgFgKgjefevgIf4fMgSgYfFgPf8etgbfUgQf5gzfZ
fGfEgihufphFf0gZgRgGfWfyf+gChifSgThHgPewgUgTf6fsgDfufyhGfggIeRf1iEgPhNfnfdgGitgMgCenhnfPgpg6gVgB
gLgngEg2gFgVf0kugKhfgGfxgGgTdsiXg8g2fod7hagViKhWhDgug1cFi8gOgDibeEfgfWg/fxhLiCgGf7d0itfLftgAfpdH
f8hGfngTf7hUeofFe4gAfbfNf4fHgsgXfbfsgPi0f8fxgRgEfHfjgoglfBgSgRhAgOfBepgdgXgZeqfRf/e4fehjfYfqg+gW
g1fgg9gcf9hsfxfbhFgUgIfrf8figcf5f4iHgPhmgzgZgKfpfGg8fzf+fWfpePh8jxgZhHfigOgWfwgPgzgIhafPg2h9glgJ
gfgegaimgZgVgAllgShUh+fuf+fldQjkgrg2f0f8g1f3hvgShShagXd+jViVg0izfof4foeagBhbixgMfvgxf9gEf1gAf0da
gnfcgyhbhAgGfsgSdmengdfWfofXg+fCgJf4d8f6cvbOgweOfKdVdDfgfCfhgcdSgWcGhDfbgRdxYcgGb+fefmhKf+hBfYe5
c1Z8gPfvf8gbggh3fbgMdcgWgLf7fygkfhghbPf2facGg2fIgQeQeuh/hFf8ZQcPgzgNg2dIglgOgTgRgFfQgCgCgHhFgKfO
gXg5fGgqgUgJggiShJiFfGfpcmgPephKgjgogPfkfkgghbgDgmh/gqfBhegQgIhrf5f0flfpgSgOhtg4a0fKesgCdhf/ftfk
f/gBgAf/gAgAgBgBgAgBgAf/gAgBf/gAgAgAgAgAgBgAgAgBgAf/gAgAf/gBf/gBf/f/gBgAf/f/gBgAgAgBgBgBgAgAgAgA
gAgAgAf/gBf/gBgBgAgAgBgAgAgAgAgAf/f/gBf/gAgBgBgAgBgAgBgAf/gBgAf/gAf/gAgBgBgAgBgAf/gAgBgAgBgAf/f/
gAf/gAgBgBgAf/f/f/f/gAf/gBgBgAgAf/gAgAgAf/gAgAgBgBgAgAgAgBgBgBgAgAgBgBf/f/gAf/f/gAf/gBgAf/gBgAgA
fufkfbf0f8fvf1gWfaebgegDgWf9daf6grgUgVdqgGfff5f2gLfndVgaffgagJgRd3fJgPcpf4gDe0gifof0hbfZf5ftf/fd
eafWf9f6fUgXfEgLgdf9fdf+fof6gQgkgBfLgIe1gCglf+ecgygaf9fkgigSf3gNkOgTgrfwgWgNgGgOgce/gjfpgMimgegK
gEhOf5hdfwgbfpmHgYi2gXfbfrgCdnkNiXgoftefgkgfkxiAhPgChgdCesa1g0iWe7f3gKhJgAfwiLgzf7fYhRhEfugBfocs
fjhZe0fffygkfLgKfge+f6gFgXfzd8gShJg5gBftglfuf1f9gRfpdMgCfPfPfNelfOfRgsdUgEgBfVgxgRfRgCeUgif5glf7
eLfMgAg4gte/eBfHgJfqf3gwfzfvgkf8gCgYgYgbflgdgHfOgIgwfvftfLf0fugficgVhBfUgWf+hFgdgqfyhbfrgciBgggM
fDgyfphGf5gRf3kjhAh4fpf+gMfxeiithkgbfsfgg1geh3gnhCgDgad5hrbngcimiPf/fyfxf2jQikgSf5gMfjgCfcgBfifU
fygKfRfpgCfjfogAfsfUgFfegZf3fagBhif9gUfMgRfvgZgAgZe8ckgMfOfmfWd2ewfTf+fpf6f/e5g7gAfIegeqgXfwffem
cVgEe0gDg0e8ewfPf3gOfrgyf2f0gFgffugCgEdffwgbgIftgDf5f/e6fJg/fhf8hxgXg3fbgSgkhvgOgjdehJfTglh1gVgL
fDguf9g2gXgUgEjXgriMeggOfrgBcTioiIgYf5fKfsgLilhegyfvhFeBhIcQgXh6dWf5f2f6fwiDkHgvgBgNf3gCfjf/fbeJ
f5fpfnhtfvgHfBfQgoezflf/iKfyf2hOfBgzhJg/fzergOf0gAh5fffWfmgjfRhle2gygQd2gGgLhWhXgag6evgrevfXf7hL
jKf9gbgae5gbgHg9gKgIfNeQf7elgYeNgfc1gnhMgKgfgbf3fphJgHhkenfxftgtkxgfgTfsgCgFhkf6gYe2ghgZgeiQgagJ
hVhNhOhUfdgYfTk3fhhti1ergEf3fEhXhwgbfsfxgcfEjdijg+iAiYbGe3i/gYiEe+fWfdepfwjWhjgYgbejg2ehgWgBgEZj
f8gyhLisgUf6ghfjhqecf+dmh7gqeShZd2gRfsjpf2fKfJf6hIihhKaqhUg2exjSdCgOdwe0gvg/ilf+gffNflhgfsgYgEi/
kYeehZhQe4gzhCf3gSgWf2fngCdbjDgChgchgwjbeafdfGgafRinf0fecve7eEhDkFgYhefNfRgQfLgkggebglfUgNk/gYgK
ftgoe1hbfQgPf3nPgxhLj0fXgefwfVjhi2gYgFeugtf3k5jMhKhIg9cEiqljgoi6e4gbfAefgDgGh6e5guePhGfUgDgAfraW
gugWgEf+fof4d2gOgcergNfvinf7gaiFffgMgOhGfzfkgbgthGi3iDfffPgzfkhtdyhgfYhXgMf2fMergceeeEgKe3gSfthc
j1esiWfDiYgPhLfcgEgLekgdf5diiSf7gxbNf+ejeFf4gfhNgkh3gAgBe6gyfafRihgUg3ffgCgUh0g5gYedhDdWgYitgXf8
fxfydkhMfqfufylQgegtite0fmf6eQiGjLgMgAfZhBfvjIiahAglgxdhjYi4ggjAeHgJfWd+fyflhbgAgbdDfofzgHgAfpbp
fshOeTfpgfg/e+gie/flgah0f5gJgjgjfCfSeterexgngmfwfUfqgGgQgHfsg2gNhVe6hQg4fzfdcyf7fGhlg8gPhcfff9gc
guglhbg0hQfuf9h/gTfzg+hnfafofrgLftfJfafGhPgcgdfcgnfbg3fehag5gIgTh7gXhMgogEfugtgegVgLgugFgii0gNgO
gGg7dah2f5f6fbk7gNiShRfveLgDd2g8izhPfifRhDf3ithjhLgzg6eNhgihgoheeqgKfjeXfthcithcf2fRgIfqgEgAf1e1
f+g4fxfUfpgEfZgjeXehghgxgGg2gLgleOgqfagQhjgvf5gngQgkgIfyhQgKgCe/hSfqg4hvgIfyfEfkg3gUggfcfagdfxh+
hseFgtf1f1gyfqeggifXgogsf9gZgkhXgggAf/gOgzftgnglf9dIgpgtgJhGe/gXjEgmhRfwgxf6hwfpg0erh6fHgZj0gkgH
fogyfThbfrgbfrkahZhAhjg4gyf6d+gag1f3gpfyh0hIh2iEgogjfNeMh+jCgWigcdgOgFfVf9h4iLgXgHetgAfTftgBgLfa
grgQf3fUfrfmfUg+eNelhFhXiMhhg2f2fzgHfifsgOg5f3hMhuhphLfuhWhZgnhJeIgahghEf6fxf+euf6hJd+eme5gafuf8
fnh0fxf5fQgGgqeef7f3gqhTgYfpgfhIgqe0gSgPgogXgLgNf1g0f4kHe8hQgxgFjjglhmgqhJgogSgQgreHhVeugdjLgoge
f8g9fOhmfmgjfgkagRhIhThQgEgWcbhWfpfZf/fkhTgli4iVgsgvgldMhuhxhRi7dbfwfOdzf/f7iJgTg7dvhOgifsgAfzd+
gagQfygbfpfpgCf2hGgJgWglgffyg+gygDfhfHeUgTfwgrgJf3f1gtfsf/gBgJg6esgtgcf3f0gJh4gCfVgmfJggf1figtgt
iQfUgOf3f+h8gjf3fqfxgKfRf8fvhEftg+frgMfagWgKgSgUf4f5gUiBgLfPgWfgi3gcgqftgVgGgMf3gneNhGfIgvi+gPgK
gshBf0iUf4gFf7jofxhRg8fCf0f8d4hYi8gSgAfPgAgOh/i8grgnhSdJhKf1goiqg6f+fbe0f3gBikgngcf3hhfVgAgBfscc
hIfng+eaf9gef4g5fihChwgLgjgAhfhOfffkfaf5gTfkgAgyfxheg/fqgugTfegchygfgGfpfhgKguf3fugLfugMfhfbffhe
iigQfPf/e8hBf3fpfbf0f+e0g/eUhEfCf4g+fHf0f7f1f0gkfXgCftikfJgjfQfUgUgJhAe9gnfpiGgGfhfvhXepgffpgOgB
hSf/e/iGfvgff9jYfqhDg2fkgDgMfBhhiEgSf8enfkgJhohhgdgJh+d9jAhIgehsfgfvffe7f2fuhxgGgVfCimetfwgAfqee
gfhCfKg3f/fefngrgDhdf1gdgifbf0hvfSfZfShAf6fNgPgbf0hwgQf6f9flfXhRevgtgfgIgTgJhjgAffglfUgNgvfKgrha
iIgpfmfQf4f4f8fmf6fof4gOgXfof8gGgLeGfdgIgWgWgBf/fwgjgEh7e0fggYgDhHgMgyfaghgOhNgJgdfzhzfugxgigPgK
hBgeexhYf9gDgAiWf5gahMgDf8fufaiXhJg6fPfrhKfqh4hkgvg1hLdThVhtg8iIetf3fnfMfrgZh+gbgUf4hYfIf4f/fceZ
fae5g9eagOfie1fYgegOfhfzbof0fxePhYfYgjfienfuf+fsgfbudOiCgNgafyeHg6d9gWfVgbfufxfPfQfRgNcUgVgVgLfJ
ZcgjfUfXe+evf2fxfVgYgCgKf1g3ijgPfah0gSfXg2gyf/fbgEfkf5dQgzgJeefXipf8g4fmgNgbh8gwgYfwhmf3gMivgDf+
fLg7fDf2f8gHgEkLg9jHdHgSfQf+bAgjhaghfgfCg4ggkQiAg5fHgUd9hIeIgnjAfgf7fkgkf3iDiQgjfaf1eugIfDgAf1dX
exf8g7cdgGgphRgGiDgYf5f1Ycgkf/dVhCfMg2e0eNf0fQgEhAbLeDipf3h7gCdfhKhOekfQgZfUhddzfogHe8cVfpfyfxei
aAfQgYhEfgfNgIgLfvgwffgsg7gvh2f8fJjXfqeUhLg4gehBgWeqgxeaeyfqcefcj1f9hBf7gGgUijgzgBfti5eCf6ivfZgD
f9hWe6gPfrgFgLlOhVisc+gffngXcuhjjTgefWekhHgRjdjRgmfPfqeyg2flhJi5fRfJfygIfahAiYgvfWfvfEgFeQf/gSdF
e7f9had4gThEiieegPgdfWfiXxebg8d6hGfNfbexd6fQfmgHgCdieQg/fvg9fWc+hXgzgJg4gKfog0gNf/fCe3aDfXhIf3eL
aThNfvhhdidkgmgHgRfjf9gxgQhhgte7fLhRe4dIgvf9gkhZfkdshQc0eZhJdOfej0f8g2fWf4g1huf4gbgqiqe0ggiIf7gK
fFhrhIfggGgKgIkMhAi/dkgzfdgVcChCg6gDfde5h/gYjxhbgse5ghdTjFdeg0iuf0f0fwgMf0gGiNhPfsgDfQgnesgBf9c5
fdgcf4d3gSgcfUf8gVgRf5gEesf/gYepgTfig2eYf+fjf3f1fodRd2g+fwgKf2eygAfDgie5gFgIeGgafoflfceHfegUf8fP
a/fzf6gWemfPe9fPgAgOf8fzf5gegJgRgFhdf6fKgigvgIgEf5gCf/e4gCfaeVfzijgVgzfxgqgSiIgWgcd7g/fCgkhygSgG
fjgtfQgHgHgHf2lOgOhaepfufdgFeRiagkgYfzfIgRgZibhag4fwgXd/gmeSgViZeKf0fse7fvhfiEgxf2fvgrgSfagBfaet
fIg8gpdqgchLfIe2f5g8gCfwfRgRgCeZfwgCgngeflgCfkfug6d4cuhUgBg7fmeXf/fxhGfMgKgCe+f6ghfpf0d7gcgJfXfR
c0eCf0hSeef9gIexgcf/g+gjf5glfcfzf2hsgZf8gwgaf7fcfzfMgHf2ejgkd6gGiigVgsflgIgsh3gngagMhIdwgiiqgPgA
gWf8ehhCgVgHf+kUg5hNfNf0glf3eYh7hLgNf7fAgnglh/hjgvfuf+dVh3e1gNiEcjfof2hCfzhJiVgCf8eliEfIfRgAfXcv
fhf8eyepgngvf0fKgCgufzetfZfih6eThCfngcf5fngAgAgBf0e3fkgyfPgogZdUgvgKfqgvgcgShhgHgPe9fie3fafpfifJ
dDgYgCeNfZhHfsf1f7gOgwfIf/f7hHflgXiIgVfDgLgagDf2gXf7gJfpezfxe9fHj4gWhJf4gSg0hvgSgRfRg8ezggijgLf+
gZgdfThYgYgDgSkyg4gafOfpf9gDdvjthzfrgPexhQgbhwhFgqe8gocbhoeqguh8dsfmf4gOf/g3iXgmfue8hGe5fYgAffdn
fRf6gYfZgDftfJflffgTfvffeRgSgse2fsgAhme1f5gNfsf2fgeTc0gogFf4fNfmeSeqhIfUgMgLeyg4fegpfJete7f8f7fU
blfyexgAfifKfAfrgOgLgJexgCgRgMf+gJhngHfRgWgif0fugmfzgDdbe8gxfUgNjsgPg3fcgcgOhVgZhCfeg1f3gkjWgOgI
fzgoechMgKgUf5kbgRhSfcfwfff/eUiagpgpfoe7gPgOinfvgrgCgldgf5fvgoijfOf6flfLf1hciUg8gFd4g4gUfvgAfTeO
fkgdfLfegEgbfWfqe+gUgceffnf0hAehfRgpg9hogEgTf8fmf7e9echBgVfoeyfag4f6gQfYf9gOfigDg0fsfhfagygFfsf0
e5e8fhhXeOgafme9fjf5gvf6gIgGgbf3gzgigogMf6gAfrfXf+gSgfend1gce/gZjLgbgyfUgEgKgzgQgtf5hLfIgRiKgNgF
gegbf+iQf4glf/lrgugdgFf2glfzexiFgpf8f3fHf/gRilingugOgbdUhAgtgTiXc/f2fte0f1gfiigOf/duh7fsfkgAfgdI
f6gzf/gIfwgkhDfZf0hWgOfBgPgdgffBgMgHf2gufJfsgif4fZg2fzgdf3gFfrfBgTfdgYe2gegWiMgAf6fhf1fQf2f3gNfi
gZf3gEgbewhKfweIfxgIgVengMfqhDgAgeiugrhCfLgHfxfZf8gugpe/eugdgefxlhgRhHfngAgdgJgfghe+hkfNgyi4gWgB
gkgKezhDgfgZgNllgNhhgEf+gDgAd/hiiogKftfDg4gViCh7glf0fudPhygeg7ibdOfwfYgQf7gviQgFgCe8gIfefsf/fSd3
g1h/g/eTfchxezgzf5ezg/gwg+ddfbgag6gkgXhMfHcQgigEhcgIfoi1gucDeDfkgrfOhnhGfsfge/hmhUgRbnf4gpenhIgd
f9d8gygfhUg0fOhSgCiQgPh7dchahLfHe+exZreFhQf3gvhMfphwfzglfpfVghgFffgTiQfifvgkhtgseXeJhAgDg0emgWgH
fqdhZvfygvggg8g7f0ftgae6ftgcdsiGiGbmb3fUduf6h5heg6gbhxeLg4gZgxhDfZfnf5eAgydribgvglhdhCfHfvgAfMeZ
ggjTi1eYeVhIiJfShIf+hihqfFcIesgNhYgsgQiQbIfPePfyizeqgxhHgAfYiFfNgwgDiKhPgGgMeohef0hFcOb8hOaxiIgT
gYfWiEgcgXf4fnhjg9h1gZhffogOipcyerdxdQeki6hWeohpgogxiUdDjDg/WygwjagadpfNdTfpgUgzhMeHg7e+gHg5gTf5
gJgUbfgCgagrg1jlgBgTgWf3fvgMeChihOZ9dBf4fedmiTjHgzgHhfbngvgCgxhgedfff2f+g0jVi0hggRevhuflfMgAfTcS
f9jTiffegchVhXe/hufZhJgnfWdwe8fYgAghgni6dQeMeQftide/gGhKhdiri2f7f5gNiVijfofofghUfdhXddbQhxZ8hjgW
gidahfiihHgZg1g7jniPhagEfogfjrb5c2fCe2fTkAjHg1iNhEfxiDeQhzisZviolSgTc8fhejfmfPgwg2fWhHeef8hIgVf5
gPg9hzgvgVgHgsljgTgKgFgKfLfgdziYhMbedyf1gJcMiIiLg8f8hWa+gwftgQiQhHfUfcf2gwkEiZhWf9cchffwe/gAfEdh
f3kChYgKeShugqc8g0gmf1hKbifte8fFgDfmg8k1cDfBeje6hifBhXh4h0icgvghiufmhTiMgOfXhKfne1fVeXZqj6ZIhvgH
gVd1ghiVh/hXhKgqiniDiWgCgFd/lAbIfSfgf7iUlVflfki3ijgoh0fuihjgZNiUmqgAc4fMeFfxfoghg1eFhkcofkhzgNfq
gMg5i/hrgSf0gMlcgbg0fqglfce4doi3hle/dLgxgcc6h7jFgYe0gYZXg3gHgbh4hafbe/f5g/jdiGhwf4byhUgAe/gAe1cV
gWi2hpgWcchIfWcZiegbgxgbZFhXeafLgEfvg8iqeqftfOfIiFfhh5iKhXjOjhimhdfcg0g5hGfMhvfMefevfDZSi/U7iWg3
gnckhAiRhdg8hgiyiOiGhvhagidPkhdIhRgGg9g1kzhZg8jRi+hdhpgRheinbmienHfifbfheYfEflgGgPelg+cGfPjYf5fu
goh2hUhhfyf2f6jVgPh5fZgbe/egc2h4iugudQhcg4eBivj3gOeSfnbohlgpgmiSiVf2doe8gajFgbhkfrc6hMfweogBeebZ
hxhPi9gnbLisdvdDglevgMfeZfhsgpfGgwi3gbk8dsfMgYdHiCeUh1iaifkaj8h2hQgFfwhbhve/kUeyekdcfZYWiyYChuf6
gbd2gZkUijjQiSg6hukPiMjIg3bSkYctjLjceOgjl2ggfki5inhciVhUhYg0dKhompfPgZfUezf1hffCg7gDigcserkCf/fu
gDiMgwiZfZfafnlqggi4f6gXe8dLdEg6jnf7eHgtg/d8h2lGgyeugkc0gUhVgOkuiwgQdSfJgSkCh5iGfXfrhygbeKgBducS
ghiJgjh8gzhCZ8clgjeAhneQg+j6h7hpgLiQgsiTf4YodwfViZfihQZNgoiggOgUeaf9gWfFgVf+hJfIcPiDmmjAiCj3iGex
g0gwfriJhghcdpZAjUjyfHfBgRfejdkghDd/VreribhkfBh+gdhfdOh8hCfQhohvikhMi9fWgIiYg8geeofxiIgIh3fdhRfM
f+b/eLiwfcg2efh5hIhcgegtgAfxedjuhuhKhqfqgEhThth/hXgHgmhDgUgch0kfeNeTebfffljthVdMfidvgIfKgQf/gGf/
f/gigyhGfPg3cIckeIgRfPfxc6igeygahchwgqhIe3dkfgfhgje/h5ZYgYhzhxf5eygYe+g9fagJgNeYdhf4e5g2h3g0hqes
g7gNgAhHgzhCdegLhwh4gOdrfzexhukJfie7cMdij4hieuiTg5h6dJgMihgseth7gyg6jnfZgLhFgeggfKe9iYgChOhMhFfB
ghhccVikfQhVetkphGiWgMhFfZgLephKhWgmg1gKfEhijah4hmgffoe5gognhpkGduecdldQfSe5hDdsffcngafdcygAftft
ftisfbhLdQiod5budtf0fVfPZUiOeQghfoikf6h7fecufaflgAfYiAXOiuh+jAg2gXggf6gfgAfKexfPeFgye0iLjifthjf0
gWgKgbhbg5fudtf8iXifhHdkhYdbh7jQgieCcQgJiphmgBh4iYg2c+f7h3h6bCe+gmhGiVfdgHhwhGgWfIf2h3gPg+iHgufE
gLideCiPfehGfIi7hAiPgVhFfEf6dbi+gihah4gffDg9iKfshhf2gUesiBgzgojYfAeQdtfDfgegh9fWfncOhFe5cngBgBdQ
eKiIg3hkdigudDbWekf3fwfKcRhfhAgEhHhlg0iAfdcSgIe8g0gEhCXrgPgVgsf7exgtgNiVgSfDefgtb5e8drgsjXfRh2gP
gZiVgqhHhXeodygyiLhlhFhBhOdzi5iJgfcse4fehcg8gzh4h4gCeZfqguhScuhFjJhDgyfBfshSgHgxfaf1iJdmg7iWgmfK
gEhsfqiNflhIfUifgxiCf4g+fPfeeNhzhshLicf4e5fphqf8hfgEfUeLiYgTgaihfMd9dRe7fhfhhyf4fTfjiDeCd4f/fIe5
erjqf+hVe3jefif/gdefgog7fOgthcfMfahAghg9c+ehgpdYgsfskUcphTf9hIgge0fIf9g+gpemfTgsd4gJc9gYhAekg9g3
gZgXgAgjhNezebhGjWh5g0fAgucmiJhbgkcWfMe5iyhbgXfTgBhlc8fqhDhWe+iBl+g+fifcfUg3gIg2frewiSdDg3h2gnfP
f9gnf8hQfyg3fXlQgShhf1g7fFeneDiQkGgUijfMffe7jHjfh3f5fDcKhpf+fiimfPdte7gGe5gljShPfBgZjhcwddgAebc3
gai1jPhtfMhdfWeOgYf0gqfJd6gfg+fqg3gahVg4e1dDhTeMe2fnh9aliqfwhGg0hpfvfdgghoesgohEcfdDeofghecagJg6
gAcPgGgPhWgBfLhDg9hihGgXgga5jqgXgHgGiAfegSetgNgcgthaeDhufgizd6eVjogxgNfzfEgehCgogjefiPbhgUijgpff
f5gSdTigfJg2fch4fphqfUgsfCd/eBg1jSf5iNd5dNegi6jNhUffgjcfhmgafojCfCeFdUe2fFeMjkiKfGfFjWbpcef/cPav
gej/jegefJlMcxaFcnexbMgybKiFdQg+griAfZmKd0hEchftdqetg/Zyh+iKithPeigNinjAh1hyfRdXbdfbcXfcgRcWkme1
g9cBgzivfQeSc8d2k3ieg3fchZh/hpeleefmgyfTishhdBdbg9iufFh2dIhndghhjigJeTglh6gbiffCgIfmflc7fvikgrfr
gXj3ewjBfUf9euoMg/hAjAeeg8g8exiliAfLdlaBijiPhHiuhNfAh1dkhKjAh9hFgeiBfbfbfGf5h/fGgDdjh3j8gsgBgGda
e6l+hyfoiYjvdtaec6fld1gpfRiHcNgjgxhYgRlkhLe9dyflg8e1hmdJgyjhjai/dtgrhgh4gjhPgZdXc6f7ZPfgglfPioed
gxeQiHiWg4gSeOfUhoitg8gph0fheaefgMdui8gFijhHg8hQhmizfRiXhNggaogykBf/f0f1gJgIhefofnglh+dmgBifgcgi
hohwdqjIfVfoemnChijNh3f8grg4d7jih2hMdSaagejEj6jngueogcdag2hpi/hofmg3e5fKeufLjedogPdeeVkigygAgMdS
g7mghrgHdXjufbbvcsfVdEftd/hFc6fvg3iRfwjVgIgtdof0j8gZgtaPg5hkkNhee3gUf3gohggihddscZgFape4gigUjoer
gWgQiijBglfTerfGitjUjKfBhzf6gxfEffeRfeeIimfygBkohnh5dHiUiUijaEhTk6gDhegNhCfuhKf8gqfviHdMgGi2gugf
iLiofSjQfnfyeppKhYichpfigxg2eFjdjCgVfOamhpiykFjGhbfWhFegfdhPhMh9fyhVf+fEesfEkSfcgEeVf1h6gNgAftdf
fglbjJftb3i3fCajcXend6etgCgPeUe8gqgvgLkjf8i7doeph2gGgXZ2iCh1lGiVg2ghfJj2h0gegleIcofjcqeeijfqkFf+
gjgiiHiugTeUf4gni9iZiEebh2eWice2f6dNeYfxicesg0iKhYiIbjhphqhNaxgRk5gVhEgje/fMh/fjhSeDh0dRgOjWgag3
ichrfKi+gFfbfMnRglisg3e7gSgNdLjrisftfLa2flhUiFjXh5fVgAdogIhNhohIfUg5fjekedfemof7gacagXgEfXgBffcr
gYk9idg4bdj1dabreZdjdzhge5fveTe2fJghg1i4ggf1evefe8hghXeDgri4iWhSg1fIeOipg0gKg6eHdIfccje8gud+jMf0
grhdhwijg7eXgveljNhxhhgNhudyibfKcCcBdYdjgsf3f4iNf1jDdqikhLhkcdi4lJgJhNgoeneag+fkhQhCiFdpf0jVgxgv
iRgKfNiPfyfde7nFgChlgXfGgjfjclkEiyftfWX/fugjiMhGiTfNf0cqishTg3htf5gwgHg1difVlBhkgZc8gXe5ebf/fLcT
g5j3hRh9ctiZfmcrdqfFe4hEeqhKeufEfwfAfzivdugEfwdMemgSf2avgPidi3g2gdfNdogVhdfsg1eedXeLcJd+g0e0ipgG
gWd0glhMg4fAhQgniNiGhLeegbgci7dwcYe4gUfyh6gzghh7gxgmbTiPgYhncVirh9gVgegxeddei2friRgqj9eYgYjLgohI
hphNcfjNfdfBfPj4f2hwgAfggNembqhMi3e7giY3eTgIjfhlhufchqddi+gogrhof2gegDfkcte/n6iwgjepgHeoeLgAczbz
jFmbjOgHhqiLgGcqeMhFdId/gqhDeYhpiNiPfhhoeYeog1e/jmb1gyfDiajIlhhShUgFhhieiWitkUfJhfiRfSebhZgwn/ch
h5f5j/j2gBdxeDggjogEjNegfaeEesd6hof9fSfdkSjvhrkKhXjjiRiPkRhPd9gjhPffisgPi8g2gcgwi8gAjbeCfuhgg9i/
hmivgFkEfbfWehkIhlhdirdhgchEepkeiviRd/Yfgqfbjaj0jvghiZgXhskUgEhtf2mnhogOdbgAmDeIjLfNgWg0fZgAgWf0
hnoXkyfngPhUgPd4ekdCdZedd6hUcthsiji9gUhjgSe3dCd6iWeNfKbciblQlBjVgRgIiAknhAiviycqeVgse6frjEfWl9dw
iPgcmBk4f+dReBgrhzfSjddShefUergLg5e/fhgeiMiihRklhqiJhwhkigiTcuibjSfsjKgFiFghhNf7iOgWildCfvivgOiF
g1jFfUkqe/fxe0j0hcg3iWdMgog2fUkWi3i1dRYtgFjijjkoh7eKi2fbhjj4gkiBf9oCg2f5csf3m2fLjXfBhUghgWgAfgfa
ifmAjugheQfwgEeCfDdodeebe9gid7g5iDiXe6mHiFe9dSd8gReViugohxlEltibhkedhJjiikhMi+cwf1jie1gdhgetlHe8
g9hujUjLfEcOdYh6hbgSjwdaiHeAg9f1hUcpfde5hdg9iYmzhvhpfAjuiAgeeBiQihfGiHg2gogwh2gUize8j4e0fwlBgUh+
jQkHfYkGfefUfQlyhehKiPdffpgucxjfjThQerYDgejvlakWi3eSjWfGh9jYhRhlgEofhVekcMf5oVeohaetiYirfdgAgYeS
jTnNioffd+l9fKdhcofFdIh6eKhEcOfygthzfhkqgBfqeNe1isdhgofDixiskWh0gogyghjdhbhtkec1dph0eDeliFegjEfU
gtdDkQlcfka0dGfYixeli4eKhvdrjDfagzcHeLfMkeiHiglZf7j8epiRg/gldTiljHf2hngIgIfzh6exiSgJiad4f+jlgZiJ
iKjQgakme1cye+n7hBkLhSd1f3glc2lPjGhKfBWXgCjZkGjyi1edjdeoi5iogmiRf3nZgGfkcbftnPgOhFd6frf0gzf/fzfK
irlxjAfSbujWgde6e3g6d+g9d3gneVfWgfhsfKjNeCgScGe5guewifdthKiUkLiKfZf0fFhxhZhDk7cDfYg0e2e2fqeUjpfB
hIc4jalKg0c2gQf1kifFh8ffg4d3jveog7dRhsehfgfzgSjmkCgterhggdkSeFjnjjfbhDgbfnfUjcfoiLesi6fkf+izgRiP
iMicfSkVeqdMfmi3gni7hZdGfXgDbgjKhAgqgGXzgbi9kWk1jAd0hyfMhciJhaiHfznHf/fwccf/nMhThFfwf9gAfugBd6d/
hpm2kciNdAioeeexfpe7d4geeOgqeJevfZgRgjfkdPfrd+bqeWd9f2dyghikjMiNdHgtfBgfhMhPiaddfUibc0fJhUe8lCfd
gibxhti/gkeGe+hxh9dFhzgegtfejudyiDa6g4fDgfgjh9mDhZhMcQjAiOjtdkgVoDfthchveddpjDggjFfxjddqg1kBgJiL
jKfYf/llele3fngbf1jhgZdWgmeycKkTiIe9hcZDfNhfmCjFiRfai8eOhTgngoiMfrm2gDe0bEf1mkjrg2d8gAfUe+gBcQcr
XEgQiGcWcnh+hjjPevZ7jSgfhAZsebg6fLdfgXgkeAb9fwhbdkhnZLl7c5gFbDgGdyZFmGbgbSckkijyh0lwXTcleya2gJjE
dGelZuiQRkffdAkIgIcyZCYKcbgyc8cCeciUdRg+fofMfEiRefgTlGiudngHdhfKikgpeRf7e2gKckgkf2eGgHgVf3cigafs
fcgfXKdLgPheh9cpgDgSYebNg+gdfYfuhNfPcEd9dabekdkpfjdpgNdRcuc0e2iSege2gKeljcgweKfRh7grdBgTcCgBfdeB
gOfyfoele+d5gRbnhkhrP6gke0dHgDf5fofef6debzecgufIe8e1dnTPfibGePfDg4gfeEeDfhfZfHela5crhtdue5dmfVeQ
gtbrgJdbh6hvhedzdxc7e7hbbmhDdqePcdfXc8fbeEere7edfNf6VIfheyeff+djeTgCc0fMdofDf1gjfYeQf8fFgrdUf4gI
fud8g8ewgyf2gOetfSdKgjgeSYgBeegSgGTvb1hGdeczd8fUgAe7f6eZe2e9f6biekfqfqf6eYaog9haeffahyfOgff/fne+
e9j3gJcJdyicbgfmczdSkmjUg/eefrhwhCcpd0iOdzf9fYhmjkiCdxaxhAg5jAfrgcb6jOeRhVjqovZogabdXOXIeIRriwkV
hJfBemgBgth0h9bNh9jUdrgldpgFi4dbgKgGePgzjfhhexg5jbhbmPiSbCisd1jci5fnUvgleNcOglgWg0elhLfGf7hceqic
g/gudgcxg9gEfjemeEfRbIZ9iNgweUhMgGeXX1Zvedf3gPg4eIgthNfTiWgBhkZ9e1hghpdddrhEhvfPivfwcng3dYgBfMe/
hHh9h/d+b8gQd2ate9gCYae2awfHdBgpgKddfZhYfxe6eOdFgQeUeXZ7ezerhOhTewgUcMglffhAdra2eMe0feXQdCWSghfH
gndFiCfCiEgUjbfWgwgfhWfzdIiBjScQf7fufIengWdTctgChcetYlepenhMQHfsfifMWXhOfMasg5gSgvelfce+g3h6fPi8
gigVhPeYgyd1eOgCd7c4htf6YJgweReef6bjWvbJe3f9dFfZf7gdg4UqgBe9hvYucLiYg/eoYZjqgLirg4dLfSghgngAfhc2
eRgreOfsg+jCdCY6eogHgrgYaihAeShghMf9f1e+fvh2fFezhyglhlYnjKikiUiFfGfnjubeg1iXjbd6cZdAfAdKhGa0eWi/
h/hRanjMgNhyeCbfgLc7Z4focYf/fue+fwjviYipd6gteNjbh2gYZQiPdedCd8f9h3gDdugAf/eDg2fbgPg5jUeufzibfWhI
ibiBekfTgUfRe4k4gTgVcmaNhggqeAjdifcNcgaugSfwibfcgAhxfhehi4grf5csfBg7ebe+fEf3kkfohmfAd6gaeIgAgLd9
gKf8fchjf2gnbsdVf8f9YBeWXAgVevfrfQf6f1gUfyeIe4ZxhkeRfCcKfhhpgifRe0giaXfhfpgnfwbWewfVdtdaftZceseX
hJePfpiaiHfwg1fAhYhigAeofphlfoeeeuf3dScwhhgBfYh1gfgjZrgEhGgrilhDhDfpdQf2flcjg5f1gwf1fNf1gghSfthW
hwgcgChbgSekeGf2eYfagggFZaggfQe3gudQdxYvgXgqgWdhgtgWgSgFgcgMg8dkdwiDfQeVbEe4crgngBdrePgNfbgAgOef
exglgng2d2gJdYclcKgSg6hLeCiQg9gSf6iEg7etdqhWdHe1hDjNj+Yxh3a7ZHf/foebjGexf/hhi8iKcwipoEhnffgng6es
iagLdpczeCihbqfNhTfsdGexczemeplOhljRhge5eziFg1cKfPgcXDjqgHeEgHfWikgOjBgCgSengGfWglf3mPgIgsi0g1gP
hZhpezkMgcfjgNofhnibc2bzhbgTdBhaf7dgfOfIhAgTlch+fKfeesemj2g5fZklgRfObneQfZgilkfBgwfIgpfcb2gBgqej
f3gTeziwd0hre2bogUhTVve5cHhHgqfiemgVgdg6d6dHfoanfMegfZaOgOffe7fbeghkbdgFg3gNg/dGctg8Vkgahjfle0dv
hcesfbedgcfCemg4gyf3ftd0hdfdd9hdfqdDd+hlglf+fsa3d5hJZKiOgPfHipg3gngHh2epgSf1hxgVhAfwedgRgDgag7gC
hrfSekjHfmfsfDkOfqjHgtg4a2gFhfgog5fQhddUg9gfhVhMhGe2gXfhhIgmg4iqezhhf+gFdDdYdqhXfAdmhWfGf1gAg1hL
fNiLfig8fXehdFfgdYeEhOekd+jejihNgtidhliTeAbPcvcxf0h1jMbchsZFaMcwgTewjMf4gDjYjjjXd7k3pYk6d1k1hofS
gvfKfycCb+iub5dYfbfceLcyd6cRdEociWgTgEc4hLg/iNc9e9dmbliIhzgceYg8fPhUkHfugPgXfEfhf6gakNeYg5iehgff
e4iWdYezf8gAfwiaiUjPeMcGgxf1dzihe2d3hlhqglgonJk4gFfOguf1j0hGelllfkaocufOgUfgjgfGf+fQh0dmdAgAgVf1
hPfxfJh6dOiRfQbRfIg+VDffd7hugBf2exgygEgIfad1fsdVdWcTgFZdgWcwgyfce0h3aKhCgygSg+c7d1gcV1ixhsh8fQeG
g5ecfPfYhCfjcNgifie5iAeUhscpfWhrfPaVekfQg9gQf9d8gleiaxhfgFglfcgBiagkiEcyfdg+hAgWgSgQetfSgQhNg6fV
g/fZeuhdfGgTfGhPgyi2guhOcWfxglg4g9hOi0g2g9grhTf6gMeshAgMgzgsfwjYfJfAfJffdgeph6gleIetghbGf7gBgkfY
fyi2iehieWfeecglejdYhheziAk2mBhLfCjagUikeIbWdheZdbgfk8cIf6dGe9glgWf4jpe+ctiihakSeAkMpNmmhJmFgdkP
gvfxfKc7b2jqcYdWgddVfOdAfzcafcpwhbecbwd0iAf4hNfheobrdtjyi3d1eYg6iGhtkHfhgwhqfrfYfRgVi9eIhMiihze6
dQjEcpg+fDgsfbgSi3jRdud6fyfceOgEhEfUjTjfg/hHmmlNhmfEg0gUjOfaeRl8flXJaud6gffkjFfCfJf7g8eXfKf/gufs
gQfbfRhudNeheRcgdWgfYDf8gTiHelghfnhufOh5d0fpgKdyeJeGg/Z8iDfKhdgXgEg3atiMf/fzh0dldngjWmkChbjRfyeK
g5enfTe4goehbBhDhfdoh1f6iebngxh8d6akh/eefxgUf+e7fye/bThIg/e8g6fih2hBhbdXfxh3hCgTf/hgfufGgUh9hCe7
fbfle9ijeChJfEg8g1iqhQh0bnffg+huhRiPkHh2gpg/hUg4hEe6gFfEgGgTfpjYfYc3ecisd2eHi7gNdwd5iSa8fzf/gYe5
gHfAfPgAfue3ePeGgDdwhmdGc4l9kOg+fCjtf7i9hCbsdshvd8gxjxbog1g3d7fuhEghj7gqcdfIgXjlfNgekknTe+nFhSjV
fvhld+bwbmjNZXcwggfweId0f3b+h6qGgjdnbcb0fafHeveggEcVi8kRivetfKg6ikifilflhHi3effXe0fEigdfhqijheeY
d0h3ecgUelhvfYgNj2jGdkeFf9fMgyfehjgEk0hYgyhylJlZiXgBhDfuh3hSdfmfgMXjbnf/gCfhgefDeof8h7gdflgAhWfx
f8e1hHhMc0eyeJcyaygyZ8dSfVjvegg5fwg0ese7eZdKhte5gfdviNc0hLeVhNgciLgpaAhCgEf7ibd9dRhdaklbhuj6gXeR
gfd0f3eyhCfiY2hogYemhYgMiZZ2ieh6dhdGhcdBfjfifLfXeBerfxh0gIhWf9exiJhGhpcgfdingmgEf4hGfvezhDixg8em
d8fye3jCd9iDfPd8hJiBgzhxc2e2gThehujVlAhJgehNgyh5gwfdgDfRfCgffAkYgMbVeqhIdmf3i1gDdNeTh0djhcgAgRev
g9gFjvfdjhgWeFgMg7b3hkcukwmMhsgxfFihgOgIhRerb9h7fNg+lBdviMgve3kGgTeKknfNfShme5khgObkdJnIgaqWgIiw
eUhrdZnvdEk2X/bmj5evecfee6eHkIn9cLhdfudzjlgHcDg5fDelcNmkhIe/efiGfNheiaelgjk/gHfZfcfZhlfNiBgxgMcy
eHiBcxe7eig0fPffjpifc6fAfre6fefkhig1kaf8fphjiQhtiThIiTgHgBfoeYmUfzWVbhe8fbfkf5fzeUglgWegdOgBiGf5
fcdsgGhOgEeFd6gZdofyawfYhwkJgAgCdcgfejgpiLgAhYfvgJdwgxe0fngahnftfMgvbahIe0fmkBe0cMgOaimVghoKhaeg
hEfGf3mHhteJXbhtf+esgOgEizblkdhyYxbVgAdhd6ehdld6fqfheDkzhPfjfAeuhuhbi8dHfcj4g4f9gAhJfidthSh7g8dm
c6fPhdiXeVhZe/fHhLhYg9ekdke2hMhgjrkgladbf+iJiRgRhDeWghf8c4hJdhjff2agfEgqeMgBdtgLdJejgreuiDgBhjf6
eDdddng4gucFeYh5gghYhLfThDiugrf3d1eHfobCfAfSdxgTcTfydsjbdjeFd6eZfwgEiUdGezf2gnhifhgzjRghdZgyd3ga
gqfVeueEhXhUffgXcSb2cifzeAglcShNf1gCd+f0cZcqfKdydmeYgBisc+dUiFcHa5gIeagddXfrddfzerf3eKhCgkbcfhgJ
f9fpf2dmgufPgsaVe9dbf+gXgGf9gObCdlgoejhNdPhvatcSeMdKbGiWdSeLeicvfbfwgPgDgsdGchetghgGeMfYgrgAgyhK
d3dLeDgHdidLg8cYg+hPhDegdNg7gBgbdJeDfHcEf7eGgXe1cPg/cPfScpc3bZfofVgQiIcUfdgQjqgRfkgnZihieZgMdcgC
g5fyedekeVhvg+dtc3eIcweleEfzdnhWdtg8eCfzbgckdFdodCe0f5i+ehcshWdsfTgpd5gfgAf9fNf/fJf/eQg2gneWgLgO
ezdrfKeyflgUf0dtgAeXfTgfgtgfgshbfjfbgmfydkepg6fkfbe9fugxeufPfRdBemgDghezf0d9ehf4gWhEfkhWf+gAgnhi
eVc3dNfjdjdleobaf2f5gEgbbYe2hRghc7cmeRcCd5eGgheccvg2bVfAbydVbYeReLgNhebEeQf6kgf/fQgPbdhGbjeocfgF
hWgke4d0e8g/h7dRdqdccWdvdIcwd+gWcghOgDfWcjcab8eCc9dhgUh+fLbgeQdfhPg0dygeg5fhfbftfsfre1gTg7fPgRgZ
fwdhe6fvfOgZfvfDfbdvf6gmhHgrfmjTgffChvfEe6cphzhbf3gqhkeoeqfufoeqhCfsgXemfremfvgcgUhrgihWgHgBgcg1
eTeAd3fZc6b4ewegfqedfJgteBeDgzhAdIcqemdDd4eUgMeMdAgkZca2bYcvcHdmhbgpgPcIc+gGlYgLeNe6Z6g4bPdfdAf+
iCgjfMddedfpirbie3dlcHfrcTfBgYfnaGhpgPgqaGciaseOc6dMgkhOeEbIdPdYiRg3dVgXhRfWfNgAfsfme7gihMgEgfgj
gJdTfRg+fPg8e6fafBd1f+gIhHhAexlYgdeViZdWgYcsgziCgGh5iBfUfEgbfvf9iMfcgAfoe7f4hlgngshVhCgweUgAgyhX
eedSeYfQeGcce0hPfme4gJhed6doighNeIdaeBdUeeexg6eUb6gQbeZJcdecdhdkgGhTfIckc8gLjtgYe8d0bSgneDcFcsfz
iSizf5eIeUg6i3bIfzeRdLgLcEf6iAcXbhf2gSiIbtcHbYfUdXdieghzeTcQgEclf5hAe+ftiAe+fmgff4hDf+hGhUiRgjgt
hXbffljIfChrehfNfXdvgNgYgOhGdYhRgzdsiafFhscrgIfnfpiniLf0fkgaf/hXhhfMe4f7eDf/e6gshFe1gofhelf/gLgZ
d/def2gFfFd7fmgIe5dfgOiggPdkikh2eRebeodsgagviAfAdUgncraPeIfpe+eYhNgHdOeVcHfuiyf7fGc2cmhcencicygL
hxesf2fhb6ieiscsgee6bthrdxdQjVaidrgDibgpdTc+bbfedufXeugieHeDgLcefkgtfdfBg/fOgXhQghfUemfjhfgPgthG
gfeIe7hIe5iNdrfEebe+g0gog+g4e+f6fDeOiSfzgZcTfefBhzi2g7frfif5fufPgJfYeif9cxfvesf7hPfmhnfceJf/gogc
b1hjfaeJeFhDfgh4hJaxgjf1g/e7fxfteQhhgUfzb7e6fffvgafzgKhHhuiDimeWftfxh1gigJfCfMg+g0hvfPd7iUfwgCfy
gReoYoiWgsgQf0eselfRgSgogsg4f0hzgQc+d6aiblfIfmjKh0hsgLf1fzemhOgid+ggjNerfHhVhRfAXqddiDfYgia1ghf+
fjfSaLgMg1gcgQfkhTiHbpfTfdgPdwhefvhMfIe1eGgjjCilgYhCgQeZdgZKg2kui4fGfqeNf+fRhFhFf6fxiHgCgmgAfudw
eOiCgJfzd6g4eXdDhGeDfNfydffWgwfZfwgDeshwfYdDggfhhHfvhTfmgxfag4ghfnfygSjHgufDgVgycVgqf7fFiagFiWgT
gfeYfJgbhYg1fqf2fchYhag3g8figVhXgYf8e+eFhZgQgDhmgWhjfihifHjHdAgwgmgfimezfwhXgwfDfOfth2fFgPitgLfv
fmiLdchXgCgsgblKhzjBatf0fNgId7hnigg3fXenf/gfkMiGgxgteebxh7cahNkwgPfGfLdCfygQh7hff2feiue5f5gBfdcY
gOi+h4gtdpf7g8Z2gvfveYhzcmgfhlfnf3fBfeiofSe9f0edh0gBg/fOhbgkd6hTfLexgfiPiVfWgpgabDe6gBgVhLgDiGff
hAf0eqgFhvfqfxesdlhMhTgzgreFgThZfrgBddfPh6gqghhJhVivfagsfRkKdigTe+gmjEeagBhRhCflhXfeh9f7gdjogZfr
etjYeviXfzgxg4o2hzjQbNgJfOgVdJgYh8gZfpeOgGgxkgidg8g1d/cpkDc1hKkRg1fdf+djf7gOiph8fgeljSebgGgAekbF
gijFjDiLfAh1fydRfMdZdKh+bah+h0gxgDfyfViXd7fUgBdigKgzhnfMgYhEeMffezfUe1iihrfShygfdCd/f0hDhOfah7e5
gZgCeNgVhBfEgFhQfLg4h4f7g7ejh1g9f6fkfzfsjef2gHhtgkjIeqiRf+hXc3g1gOhDjleYg6g9h2fRjWfNjufrgTkegwf3
fakxd/kEfggkgIktiLjZaif+eugQe3gXg2gMfUdkf0hjlEitg+gAfIeeinc8g4j7hbf7eteFfufnj/jLf3e5kZekgGgBdSdS
iYiqftejhvhCfXYXgyh9hHfGdZfNhZgJheg7gpf9h3c9dAclgdePikiSh5iRh0e9eZewgChbgYhVgfdefcgheKfPh8eVfKhD
f2fJhSj3g6hxgTdOexhTgviQgCe+hHeyhVd8bqeojLgUgShIiOiNgNezhxhOi+hhgeg8hOfkhTgmfGf/adejhHe/gnfPgqf+
gFfUcZfwgmgwgJhXgigYgfgKfXgJeJh+hLhTfkeegOgUiygdg8itg+eNhIbugUjngjfBf/gOe4hajCfefwgVhBfmdbgAfyfO
gykegsfqdGi2gIeugieofweybafLfkfbfegUgAhCecf/fYf3icf9ezgghTgxfygsh4eofTivhbgAiAghe9gufBgmiig8hchY
gzfxh3hMh0hyf5gqhJh/hjfqglc7jhg5gydoeQe5jegSf5hcg4i3dXiuhaizbXiziugkjYengPhUhWfVeYfthteTgYhzgnf3
gMiPd5hIfygXgCm7hTjhgfgSfNgQb9iejHgle/ehg4gzkzicguf6fRcWimcChakUhdexfSdpfugWjngHgAdnhweZfCgAfgeD
fPiugsgtdhetfNcog2d/fgg1cFffgQf+ggflgwkaevhmfYdhilfQd7f3h2hKgyfRgOgkfdibf7gUg/f/eqdbf5gti1gLiTgb
g6c8hThyg9hkgch2gGhWiNhFhPech9hWgmd4fAfDg8hcerh2h2iDc0iPhfhtckhjiRg2jvekgcg5fgfzhDf8ijeLggjJgff+
f2jifEiSfhh5gdnuhgkUfdglepgNdEh7jSgIfce4f2iPjliZhffpemdQjXethxlOgxevfNe2fdg5k4hbfefHgdd5fcf/esbm
gmiRgPi7dzgUeVbVfabxeEiUckjHgzh1f/gMgjiSg7daflc9iTflhifSingSfud4h4gIeEf2hFf/iyfPbVerfHiLjPgiicgP
hHgdgEfwgPgQfle+hZgki3f9hRfPiNh1ehfkgahWjafogBhmglgzdLjOgAhkdkfxgjhOkve+gvhGhMfTjogSjidngrjjg4gI
gvlWcllTe9hYgElph0j4eNgTewgPeNiKhUgKfkd2f1jUlHkihOeyg7eHjLb+h0kZhNgZesgbf+gamGjLgLfcj1djfCf/dbc7
iWjDgkfPfWk5fIc3fjgzhdhScWfveGgEgcg7gKhigDcwdjb/gqfjiZhBhKisifdxeYfifuhegXgOfud4fEgucPefh7dthngy
fHefhfhMh0hAfcecfrgphOiYg9gvkLesfFeUb6hKiYhEe6iliGfQgmd/gLiPZoeuhogggMeZgMf1jUggbIc6gtfzgug8gpgG
fgdzdegegUgqgOh9f1hFg3gfgHfldwhdhYiRfYfWgofRiYhYhAhBhbfYhjfvgQjDikfUf1fFfPh0iCfOfmfRgOgCcRgBfkej
gujei9gSbvi1fZdWeKfBgHgqcsgqdcfkiGiDhVh1d9g5eHfAibetjDe+hwdpgzeYhEgjekixgthbhFhLfZfyeQeqidgfjhgY
gDfihQiThghCftepg/h6hyiOgHeLhPf/g0dIeBexirh4ehiKgthvgEhNiIj1b8hrhggkioeMgVgtg8gPfafaiOd4gliJgDf6
fZhShEhNfsgQf6m1h3jfg2gVepflcYigi7hZfhepg3g2jMizgogrg5dOhEfrgNj0gXfQe4eQfVhZksgJgVd9hGeud7gAfbdU
hujNh0h0cDi4excghhgHeHiDaRgReJg3eTfjgjiEevg+gicphIelgDeshmhliagpghf9eoh8fsgdhWfldMe+fYgzhngehof8
gZd0hvgDgThEfTe0dDftiDhbgVd4h0heffdcd9fRjuiifwgTfciYedj1ivjSc0hGf+gUh0etgghZiefziMfqinebgijAgxgN
fRirfIjhfHhSf6pnhHjzg7hHe2fGcrijjAfvfwe9g/iAkQiZguhAfmdujFeggvkWgwfLgBfUfGg5kDhkfme3ibeyeUgBfecm
hwjmhCjdcMgZd6aqhGeHdthXc7kKf6iJhogrgggefcftgSeagvfxiUgeevgze2ethngedThCgMgYipfOe9eme4hih5fmh1e/
g3gfgsfmhMg6g1fih/hKhrgifRdljKgveGeTgAfYjchfebh1gGhvd7kKgjjJcxgTgegsjpfdgmhSiFgJkcgUkCdOgtlXhAgP
f2lEfblFeohUf8kKhvkAfwgmfEfwdtjRh4gEffevf9iukciZhsfOg4ddjcenhklIhdgTe+fxfzgomci1gJfoi7fRezgAckdX
hBiOieftgZilfDbZe+hIgqhkeqfKdRfVhDg8gXhPeybFeOfjiTd/hDePhFhuhTfCgPfBgUiHh5gXd9cqc6eVd9fLg2bvhAgY
fkebhuh7g1fgeqh0gmheglh3gGeahLd6gydrcZhbjVfYfxgxfmhOgZfZhPjWY0gCiBgJececfof8ishCcVfLhXfJg1fVghf7
f+diidgfgXgJf7iNd1gchOfzfmfbdyhShYhqgCfWfMdHhkgmg+fviKcsh9hOghiegwfbfReifajfiRfKfRfygCgSc1gAf/em
h4jLj+gRZ1kLgGbjezg1flgSd5hNbUgngwhRhhgLgHfRc9gIijg2gYfbhAdyhYgRhJgLejhYgogyf5gQe9fdfrgyhOfDjLgR
gme2iShehQfmeqiIh7h1gngpgFdhiefzfid8fagblOjBg5h9eufQgBh7hJkdadffgYgHhveffkgziTg3gaeyh0e5gjh6g0fx
gbhCinhDfVf9fjmbhLjLhEg5eCfWdlhRg7g6fZfBhAhdiWiig3gUhBdYimg3gwjYiGfMf5fXfIhykWfxfheEhEfMeTgBfYc4
iBjhh4hQcni0eVa3c4gxetgrbfg9gtgXg5dOhmgDdydGeed2gdfUf8eeiGiHgtfNiTgperhkfOgVhqgGdJfffYgVg9fyiIf6
hbekhfgihshEftfghfgAgue+hMdnhshLejbofWfWj5igfNhSg7jOeoiwhijTaqi/ikgViVfSepgTgIhliWgSipdpg8jLgagS
gCjBhwjffHhUgJm9hhi8hjg5eFfkdCjBhigugGeRgkh1kEiyhue4gPdKiagzhvkWhVgCeOgifjf8kShVgBd8g7e0dUgAd0bN
hNkCgtkxbchfeJdQdUgceFhmcokBeRiTgggCg9h9dsfRgxdOi6hWfRf+hLgmgEfdgEgZdLh4fMgciogAcCdHfahti7g0iMey
hsdPhPgdg9f3fqiLgYhKhYgrhLfejVhAdweugchJh2gufSgzhChGdhkjgIiabQhCgvgzj8fHgFhRiLh+lAfNkNefgxk+g7gI
gLkThlj7esg9fRmxh/jngagkeWfQdriEhtgYfqevgyjDkdjxhXexhJdUiFgWhPkNiCgdfqgUfrgBl6iagUelh9ecetgAc6dX
ihiqhifRfXjWgNYadCgFeKhjcad2bKgLfqfbgIgnhid4dgfjiCcuimftgRiNhxf1gXfYd3j2f+hPfcdac0fkdNd2iCcGhxfr
gNelgwi0gye1eYjihtiVgNhgf+dKi8dXgPezdNgOkvg2hJhkhPhXf+gGiTguYGhLiJfyeieDe1gFhAhacweigkd0godogYfq
hFe0eqhff2flfOjYgNhfhqfIfge+eXhogvgkg2fpg6bciVhMhEeti7cyiChqgnhqj8f+fZeUekgWhFgsdwciftgCb3gAf3dp
g4kYlXf3cHjuf4bFdbfVgLfndLhAdEeugIf/hWjee4fldighikfHgvciiKg6jtgSg9fAeRkgftg/i/eAdnfeePgnhZeThzf7
hRfOhzkAhPhxeWiOiji1hPghg3cwjre+eOdnfVhuiggaf2iAfvhHfsgUhnhQb5gqhOfvhGe4e8ghg/hrgmhNifcKgrh4gOf9
hBhXgfhOe5f4exm3gqiRhKfsfufBduiBg6gRfyfag5f5kMh0hafohfeihxg0hfi2h1gTeci4ewhckRhUfXcPfoeHdNgAe9dW
jFjOiVhcfRjhe1bidogQhXgyejhkbHg0gxiCgFkAe4fCfyeRj2c9hReagTgnhBfljDe0dzjpfSggjEetfOdwcNhPh7g4h1fZ
iHdnhLhzhuhIdGh5iQiUh0hdgGfhjwfjeVd9gRf0hgecfkjjgNiNeMjciaiqcjimixgHiBePfriNh5hriXgEk3c2g9iUgbgR
gciZgDjpengZfuq+hXkghdgpexezdxjphNhAgCewg0hXktj5hRf4gvcQinhphajQhHgTeQe3e/gSlogzepcfgAfCdBgAdIbT
i6jwkekUcOglfpcxebgzgWg5c5jYcdiYf0fghZjedYfrgSb4hjengOh9fvhzfvf3ghhQcXlmgGgrjUetb9c8eWiYh+euh6fV
iRcbgyg+f9hFgPiahLhxh4dthxfNk1gOe2f6hpf6g/gMdyh1hAh8c/lGhziJdQgShZgzjLfFdggogmiplHgZi4dNgxkrhPgL
hFjigmkBd2foeZnDhHkFgSgZdXenetiojcgaf0eqeuitkbkZjOd8hucmhzhNgejIhYg8ebhOfOg4mCjKgVejgUegdmgBbdcD
f2hqgNgbgzf+gUeEeYejb4hIgIhIb5hjeqh2fphcdTf3cVdmgqb0ffazg0iohgiDf6gTf0hDf1hnfFcxcWfYdtdQhse9hlfY
hXd5hxh+hBezeSjHhshrhSfYgSfgiqgHgBhueAeahifjgohRgVffcMe/iQf4YLf4jKfvgCb4g6fjgoioerhYhKeGgPe/gYgB
icdSeghdexfadSiifliGhXdof5eSfAjciQe4gxgKhRZ1iBjdhreFjNcwhihXgNfYjsgXeagLd7hehLgedFapgLgzaigAg6eG
iti2imgdgJhcf/d2dmdccfgPcwhPcyf+g7g2gXjFd3d/cSeTi/bHgfdUgfgogyiEgtgnejjYemiCihcvdBh3e0hIjudtiJfT
ilfWhSiIguhPeNh3h2iKhmfrglfLjBemeigcfSfqjwiNehjTiCf7gfgchhh4biiyiegcfjeifogxfsiph2fCh2apgbiggngB
iOg1dqiYeCf+bukHh8ishdeSdYejfTh4jUfpgcgCgufVh+jDh/d4gZdGhAgYhfiziag+eOfmelgPjLhGeabcf9d0bggAexcs
isjTgzh4cSh9gYaCckgNc/e7cBhPa2fqe2iafQi9esfFeDdgiabUjUbZgSh1iNgigZgeeoiAe9friIdldsgWduhyhacYhKf3
isd6e5gogliVfkiYiUhPiFfOgEbul+dkgfc6ftd7jNf0hJg8g8hWfrhoiOhUaviojBg3gqc6fcgHgOi/iPfajdaOghjKg3f4
hmh3enkadLgadzpSiWjahPebexesfEh5iFfCgJfxhSgoh9jQiGeHg7cXhjhjg6iSivhpfmeGeAgIhQfSeLagfUeXdqgAdJcE
jCiSholLYrjcfsdBanfzgQdTbojxcvhyf+gDgphGfoeLgNdGjOfViUfNgvgnh7g9gkhPb/iGgAhWj1c2bwgHeOh9hFbjgdgF
jUcJfYf/esitf/gtiph/h1e5hBdhlJciePiHgrh6jDhnfVhFiQglc+krhWiibRiWjKhBirhIeKgag+kXk9e8kWbLgskAh6f2
jJj6ffk0dJe4dhrfhHjSgre0d8eNhCg9ivgjgnfIf9imiJjRjoeXh3bjhyhLhRhgieilecfLfZgHjchoe6bsgOeGdaf/bIa6
gSi1jEdpd3jxhngcg6fNhgjwhKcLgLfgiQkTgmf1eYgCfWefjDfrjthWijhckDg/f6gQh2f2fGhrhHkOe4hJhfgtkmcnkphV
fbeIivjIiEhTfNhmhLe+gfkIiphphZfnfee9erd6grg4iFjJjvich8iXhXj1dvgMf1ezfvgGlofOfwfpfylifft4aaf9fImn
fef1m1fumofPjxfvfxf9fuh9hXmpgKfyf7f5iJrKrzfufOfifalUfLgCf8f/fPf2xAkJlGjRoznGfVfwk6vkfai6k+gAlul2
ksk3f+hOddi4hofzhaZMkTgLf6f3guhGg0iChHjYf9fXgOfdlKgMiVikkChdjuf7iwghjEhXhThcf2kafbhYfbhuj8c5jdhi
eUdukEi8jlg3hmg8gtkCjlikgfgBg9f+gne8hNhDkIiViFiZhEjFiZhJhHjWa9h7fLc9fJgZlaecf4epfCt1elqJa2fbeDl3
dGfRqfeWkdciiOdmfFf/cBkAlkk/pedVeZfxmkm9vwfkcxdTecldfWgSffe9eafZ1MlulzuOm/nadLfik/pZcgpqoYgAn5ye
ktkmghftf7kGgmfehkZDmDfohRftf0hkiTjwhDkRe6gCfsfsmYeflVkLkxixiqfuiFhRjGkVhwenfajDf3gaeSfUkNdMiVhD
fyghibjjkHhriQf1gxk8i/h9hxhikIgkiUhKezh8kflxjTiGichqh8hIf0jLbBhQd6bleKhPnxcueDdCdUoCdspCeDeucoht
a/ebq0cdh1XffjZ4eyfuZQi9qVlprTcLbEfskpi8xTfFbHbtdemUb9g7fOcSdkeovsijjqpInCpVbSdxnvqMYJmvqzf/lvvW
kAjghWfleojOfAddgDdvljgWhBfdc+gZjBixggkqfTgTg3ejjkfKmbiwjwjxj2eIhficiTjViAfshxiBfff2dMdDjpfXjhhs
gSf4hRk4jOh3h4gXhOj+j/iFinhuimg0j9gegXf3jijmisjMh/hLimhvfDjCdehNcPcqezhHmAeGfQcodWr6ePpUaieudgjv
b1eWpVcyjqaDhUaJe4fqZZjrjKkJqYbpbJfnkSllvafPbAa6ddl2dIgWedbheFexqHjcjXn7k3nvbneGkEqvbMnEoMgBmYuq
iTjaixegfoishafaiBeWilgXgsdVcngUikieiTijfvfqe1dqlndYjGgeh/ixj0eygpigithxiOfzivgPgJgXeRcBhTeAiMhq
iOhag6iziGhihnf2gfgEhxhvg3i3iti1jchzhrhiiJibgYhaiDgMici5fuiLfhgtcjd4fkgOmLe5fOeBerrgfPonYffpe1mr
d6gDj0eHmbePjOddfmf8cmlXhDkzpwd8bQf2kYqKvCfidhb8eylCdtgHfmc+fSfQtzmqmyqWnzmxe2fAhqoLeinKiBgAnxlO
foheiRgBgHhshTgCh2hef0gXeieMdnevhWkQgKkBgCf6fwe+lIfBicfFiUhTjvelggjxeaiDiRfGiFfCe7fte/cyjfd3hxiO
hsgbgXjjgjhvidgThwhFhuh9gCgRhigfjAfRgegJhsiFhJjeibgRiLhMfyiZfKjddHeVfwgKmoflf1e2eSqMfUkZYOfBe/oW
eXfomSeun+eqjUd+ftf7c5lggkmnpWeidRfzkqtBvNf1eSd3fImBehgDfqdlfwfjq2ocolqglonyfBfWgxl4efo2gtgBoFih
iVj4i7g2cQkde6f3f7Z9dmfyfPiufif4hegOh8k4dhdRfxgiiSgVh/hgfMi/i+e+g4fCg9jeiTg/dNeYf0fMfkeOhhgIiHfl
gCevixjPhSf4e6ggjDjOjBhth+epl+gqe9gBf8fShMhqfVjaftiRfpfrg9jJcaiih4hoikf5dlhOhYflhRfGkTVtiBggitfG
gugfc/jdd8g/eul5hTjlgod+gCZ9fvk5bqhXZfh8g3iqm8k3kPeUiXbPgTgHiFlLaNg6fqfpfNeflWgRfTXTefg5fMf/enbi
jylJjVh5bakoeqhDfsYFeDf1fRiTfdgoeIgPhqhnfHeBf8gQisfOhghXfmiyiufugTfcgWkMiEg1didtfWgDfpfSjnf7iLf5
gVbziwjthKfJfqgwhTi6ipiGgTfplvhNgCfWf/dcfTf9fQjlgDkPfJglgZgCefhgeNhri1f1dGg+jWgXhrcBkJVwhzh6iifH
hYh7Y5kMeVhOedmtg9i6gte3gAbrg1k8YSiGdZhphXh8makUj3ePjyXhiQffiZl7aLhRe7b0fKfql0gyfUVMgNheeof/e4bH
i1kWi2iWdCj4aRgGfMZCdqgie1hneJgvfbgThoi5fLesfjfojbfChvgFgaiWhBgOfDf9f5jUhvgue1eZfmg5fGfWjrf5itfr
gYZ8ipjDg1fzfvgkgdh5i5hphuftlBgxf9dvezapdzeYfvkhh2iOfZgnf9hYebiXcQh4ilfec6hEhUgNhwY4jmYXh4jNiXfD
hzhiY0j7e/hqemmvg7iqgsfHfvdrhPjvV6iEeGhef8hOl2jYj2ekkAamhggSiWlhbNg9e8YOfDdQllfSf0XIf6g6fIf/e4cN
gnjdkNhudXhmcQeZfCcEdbgFe4gJdhgNgAgxhbiadGd4fZe5irflhMergxi9gsf8ewfzfmhmg4gef8e5fngHeMfSgcffj+fr
glbgiui9g9f4fPgiguhqhfgehPgUkRgEgYeRfidohWeCfzjkg+i1fbgdf3g8e3gwb9h4iUfJdMhOgQgQhJW8jLaEhejPiRfJ
h3gpcBjLfLiEfJmrg0iWgmfGfpfBhgjfY7hnesgQgUgYkdhojeemipcjhMg3h+k3a6gWfSYyfPc7lLeAgfY+fgfqf1f/e3cG
eLjWgUgQcphYe1bufnejc3fre5gEcwfsg5g3g1iheQeXffeLhtfcgzdghKjLdggoeZfLfShagXgFgafyf/ezcze9hFe4kBf6
gHeJiRixhGf7ezgnhogmf8ftfkgdjufNhEfLeYehjkfWfUjPhUhWfVgtfjfPdNjPfUiEhpfFd8hSfhftgfWPi3awg1iZh/fJ
hMgLd5iAfdikfmligniMgPfDftgGhsixddg4fIehebgJkniwjFeLhWaeheguhjkQa0fgf8ZUfhehkqc8g3YKfUeDgLf/excM
d4kUgCdDcNhUdnbheAg6bvhweogKcwgQgegOgEj1Zgeve9b9hNfYhtc9hDhdgKhwdqedgNe/ftfue/ghfrejbff8gIfSjdfS
fmfehRhvf2fFe2g9ghg7gFfPeRhehCfOiIfjf6eqlGgigBhCgagFfwhFeyhGadijhhiDhTfTeVhyfVe6fDP9izYnfrghhnez
gueueAhYfqjUfmjzhTiSfTe0eShcf5hUdsf6fscEdTfgjziUitdqfPa7jagNghjgaHedggVBfreFjPcLhTWSfFddghgAf2bR
gAf/gBgBgAgBgAgAgBgAgAf/gAgAgBgAgAgBgAgBgAf/gBgBgBf/gAgBf/f/gBgAgAgAgAgAf/gAgBf/f/gBgBgBf/f/gAgA
gAf/gAgAgAgBgAf/gAgAgBgAgBgBgAf/gAf/f/gAgAgBgAgBgBgBgAgBgAgAgBf/gBgAgBgAgAf/f/gBgBf/f/gAgAgAgAf/
gAf/gBgAgAgBf/gAf/gAgAgAgAf/gAgBgBgAgBgAgBgAgAf/gBgAgBf/f/gBgBf/f/gAgAgAgBgBgAgBgBf/gAgAgAf/gAf/
kOkkiOhmcOjddHfKfJZSeXd1eUi0fugEhjhYhQkiemejgCf+gqeXjIg5hzf3jZeee6gOgwk1gygQeMetevf5eCftiEg9hof6
ftbmi8jFiQfSeogSg0iAkFi3h+dJkOhke7fVe3eSlakue8i4hBiqesiEh2iedai1f0hLjlfye6hrjfhRiTcbjqXgiOiuiVgG
hmg2YxktfTiIeqozhTjahkfEf+b3a/mGcWgjcbhWgMjSmFlSjcfLjlXghUfFiAn4VHhKfTcMfZfwlUjHetXjhVhLeEgBf1Y+
ijlchXindhjbeIe5eRYteXfxfAixesf5gPg4gsiyfadufbfFj0exjUgFhLiWiketfigNgZkNh0fjfTelfQhWd0fti2g1iZgP
fzeBihj9hfgVfCgQhoiYjYhUh+cHkVhPe4d9fwdFk2hugNjuhPi0eljPhUh3cGhEgwhnjYfaeOhIh7geh8YwjaYIh7kIiUfl
h9hWY5k0fXiFegpIhji/hDfCfvdbbfjnY6g4dMhLfPiXmLkIjkfbjcY2hOf+hsnTYJhKeqaYfOe9jqgnfDYlg5hYeXgBfgZ6
gglEjJh8d0jQdHc7escVeWfpfkhee6gHg0hjhPjLeedzfferjsezifgSgLimfugPgPfRf/j3gsfpgweleVfsb3e+ihgGknf0
gYfSjBh/hXgAdJg/ihiZiWhLiIc4ksgdfDgNeTe1i9jPfVh6iNixelidhthVasgPeQhijLfCd0hKiAgUhNYVjLathDj3iTfe
hvgebTjifEiTfTp0hIiphCe/fUe9dAkfbngmeAfigAhzlNjwjUfOimaphugyiSmfaYgkepZHfUfgkxfcfxX8gngAfMgBfqa4
eTlJhlf4dii4etdPf8fRdgfreyhXgBfJg6iLgKixfMd/fQdRkMfchbgAiainhUh8fYeYf5krfpflhDewele2dsfaiXepkagD
fveIiahbgwgveShshVjThqgDgAdAjOfvf7fEdXfelpiRggh/h1i2c/ibgzh6a8iGighwh/fCephHiAgDgZXcjQcNgYimhlfc
gsgYchi2fFidfzqBhKikf/fXesgMcflHfHgPeceLfNg8kjjWibeeg3b5f9hRhzliY3fKe5Y0e+fJl9e6f+akgrd2fHf/fIZU
eamQjEdweqlFeFbGc/izb6grgCg7fYe5gDhIf4lIeSf0fMa9ihfohKeriTh6ikh2fgeOhKkaeIhAf0fJeMfwbaf6gadtjDey
fydTfohkhwhyhKfZhwjJgdgveqeNhydRgKdyfUdzlPiZfDhuh/gadnj5gXjwadiBkHhFiQfxengZg3fveuURkacUe3iGgvfH
flg5dAinfLhqfBpOg9jnfWdleThTc0lThCgBfRbIe+g1k4lLh/dzfXa5izhZjjjVZyeafRWdfMfPkJdxf1aah4dnehgAfqZC
f/gBgBgBgBf/gAf/gBf/gAgAgAf/gBgAf/gBf/gAgBgAgBf/gAgAgAf/f/gAf/f/gAgAgBf/gAgBf/f/gAgAgBgBgAf/f/gA
gBgAgBgAgAgBgAgAf/gBf/f/f/f/gAgAgAf/gAf/f/gAgAgAgAgBf/gAgAf/gBgAf/f/gBf/gAgBgBgBgAgAgBgBgAgAgBgA
gAgBgBgAgBgAgAgBgAf/gAgBgBgBgAgAgBgAgBf/f/gAf/gAgAf/gAf/f/gAgAgBgAf/gAgAgBgAgAgBgAgAgAgBgBgAgAf/
kLmtiDhrdejhdweTfjZJflgddRhkfVfBjPiFg0k7d8eigkfmineGhkhGi/htjTeJhTe6hLlff1fGdSfNfTf2gbgTjSfph+fa
fPdnj2jviAfheyhDgBickzhtiXdelDhPe6dsePeWkij9ggiNhLiZfkgaiKktcLibjKhPite0gThHiXiVhzdNjKcOhiifhYgY
hDi7bPkCfwhqfgn9h/jtiEgSf+dka5kFh1hXcke2gai1l4kJjhfSiScsh8gagvl7chgre3dDfeeYh8jnepeNjSgIdOgAfraZ
jgl3iXijfoj/ejgGe6aSfjgqfrhBdrfCingChljvd2g7fafDi4erh6fFhkhrj1eme4fbf6lvhkfmfWe8fffxfefqj/gRjuf6
f3d/jjhAhzexfNgohBiMi7gTiLcRkogUfSdUdDcyjghpf+gsiTixdxigiqi5Wzh4g0g7jse3eagwjFhsiUaci5bbh6kNhpf9
hhimcnkEgJhYfTqphfjjhUfpf0eDY3joe8hbdXgRf9iFl4imjLfwiJZaifhNhLm4cLgteFbJfcfWm6h6fHdiisgUd5gAf6bI
gEk8h5grb8lfehdrdUdQexhRe4gmfLeDhziSghidebdWfsediueuiEfQghiyjxfUgheqgPlJgHe4f4e+eZftgGfChYefjJga
gAfJkbjMiYexdfgRi3gpiDfuibdej6fofqfbctdAlgjff6jthkiqewgqg+iMY0jLgyhEigeMdzg9iChzhJZXjWdAgzk5hZfm
hWh/cniNf/gbfenSh8idg+fQfWfIZakxexhsecdpgLhLknkoiJe1iJbZj6h4h7lfbGgEekY1fHdnmFgYfScyhSfceigBfuZ1
fulBkPe7bzktexejgrfUerhIgIgAhIelh7iihVjfhOeCggdHkZfZicfZghiTiQg0eseVfRlUf+eHggfLhUeuaJfRipfcjrgO
gIe/iaiphreYe+gRjehph/gohce5j5ejfMeYc6dCkcjwgLh5hchbdPg+g6jDa0jrkDgTh5ejdahHhFhggjZGjLeOgNjLgdf0
g8iAeKhYf1gogKnyhJjGf2fQfGgKY7k0gLgLfWdSfvgsk3kxiLelhRc2ith+iBkDdEe6eAaEfee+nMfSftbjiDddeRgBfwZh
fUkUg1dEegjgeadggkiidYj3fweXcCd0gKgih1irege0dlZxi1ediucbighMiDhPbudahAj6exfPixgMfPgIcwgIgpe+kagU
exeIgjiwgCgJejgfiWjXhYgmhGgfj/cwgJgNgSdlkkimhJiYi9gPeAjOiQjJc/jCl0fEijeicUhAgdhReMTSjnfQegkBfXfY
fJh8dbiAhChUeoq6hlkGfHeSeJhZYalxhOezfva6fFg1lrl1iBehfFbBkXhWiLkHb1dheAWldsevlWfBfsZ5i5cEeQgAgAbE
gBgBgBgAgBgAgAgAf/gBgAgAf/gAf/gAgAgBgAgAgBgAgBf/gBgAgBgAgBgBf/gBf/gAgBgAf/f/gAgAf/f/gAf/gAgBf/gA
f/gAgAf/gAf/gBgBgAf/gAgBgAgBgAgAgAgAgAf/gAgAgAgAf/gBgBgAgAgBf/gAgBf/gAgBgAgAf/gAgAgAgBgAgBgAf/gB
gBf/gAgBgAgAgAgAf/gBgBgAgAgBf/gAgBgAf/gBgAgAf/gAgBgBf/gBgBgBgBf/gBgAgBf/gAgAgBgAf/f/f/f/gAgAgAgB
gBf/gAf/gAgAf/gAgAgBgBf/gBgBgAgAgAgBgAf/gBgBgAf/f/gAgBgBgAgAgAgAgBf/gAf/f/f/gAgBgAf/gAgAgBgAgBgA
gAgAgAgBf/gBgAgAgAgBgBf/gBf/gBgBgAgBgAgAf/gAgBgBgBf/f/gBgBf/gBgBgAgAgBgBgBf/gBgAf/gAgBf/gAgAgAf/
gAgBf/gAgAgAf/gAgAgAf/gAgAgAf/gBgAgAgBgBgBf/gAgAgBf/gAgAgAgAf/gBgBgBgBf/gAgBgBf/gBgAgAgAgAf/gAf/
ixlQhhhxemljfjeIgDbRhhh6c2fQewfRlMhZg7jHd6fLfxf9h4e8jUdpkciLhvf7e9fzf0joisgAfVg5fPg6fQd9llftilf0
ezhElPjIirfQebgehZjIi3ibiTfhmMfqfSaoblfYkji7f7iXjOh/e9ebjHjqeXjvjrhIiudpgvhUktiKh2atgme4hkkrhBg5
gSjUf0iZgae/hKkDiajIiHgQgKfraEhCiKgzewcqgAhsjziuiLgbiCdAlCiLgTlddRfyeqaXf9fHjMjRedhAjDeaeHgAfwcv
hVlzg0h1cCkie7caeVdehEgyfIdqfifciyizhYkCeFd0gteikMfLiofTiHi2iug6hVf1erl7g8gMgCf6f5gsc/epibfgkhgD
f8d5ifjWh1dke7dlh1jNibh5hbc0lWfshfazdAfwjRh6ghkej6jPeyehjOkfa4iGiTfzigdxgagciviLh4a0hIffgTlCgjgq
g6iTeMibgBeNgmnihxjChffbeggEZ2joiehteMciftfyliiOgwf/iFcokDiXgkksczesdzblfvfkkYiKfEeVhCdselgAfQcC
gNnJisgLeRl8e/cTfEfSg9iifWeBckehiJj3iNk+epeMgpdXkZfQgQdaj9lElVh2hsfld5l6gPfFgxgwfge7cWdkiRe3jsgb
gYeMhNjtgNfzdjfSjfg8hxh4h/eIlHdxgaaZc9dvkWhcf6kZhykCdvfDiwksbZgzkafxjxd1gJgriLhDhHZniWhOfakmfBf3
eainexjeg/fRghmlhukGgsfkfMhaXclSjFiOgEc7fTgDmFjDhRe9gTdQkMiUiUj4d+eac9aDfofmiyhNfDefgdc6ekgAexdH
fBkoiadOg8jlgibKeziUeRiUgjdVbXgMf7ithgk0gPfsfQcHifd2hRd/h8jJk9jlefegeokIfde9gSikfUg/cceihic8kafz
gafGhNiXf8fqdsgQjviwiIfRg9dtj2c9h8czdpeUkUhpjUkGimiIdth/jSkOc0jHjoeHiYd6cogBkFhNeDXliehMdniXd2fe
e4gLdzgVh5d8fHm4g9jcfYcyd5irV3kjkngvfVbMexfjk0kIf+eyfzcEkRhXivkSdzcwcdX9d5gFjZhJe+dBjRb5e7gAe9cQ
gAgAgAf/gBgBgBf/gBgAgAf/gBgAf/f/gAgBf/gBgAgAgAgBgBgBgAf/gAgBgAf/gAf/f/gAf/gAgAgAgBf/gAf/gAgBf/gA
f/gAf/gBgBgAf/f/gBgBf/gAgAf/gAgAgAgBgAf/gAf/gAgAgBf/f/f/f/gAgBgBgAf/gBgAgBgAf/gAgAgBgBf/f/gBf/gA
gAf/gAgAgAf/gAgBf/gAgAf/gAgAgAf/gBgAgAf/gBgAgAgAgBf/gBf/gAgBf/f/f/gAgAgAgAgBgAf/gAgBf/gBgAgAgBf/
f/f/f/gAgBf/gAgAgAgAgAgAgAgBgBgBf/gAf/gAgBgAf/gAgAgBgAgAf/gBgAgBf/f/gAf/gBgAgBgAgAgBgBgBf/gAgBgB
gAgBgAgAgBgAgAgAf/gAgBgAgAf/gBgAgBgAgAgAf/gAgBgAgAgAgBgAgAgAgAf/gAgAgAf/f/gAgBgAgBgAgAgAf/gAf/gB
gBgAgAgAgAgAgAgAgAgAgAgBf/gAf/gBgAgAf/gAf/f/gBgBgAgAgAgAf/gAgAgBgBgBf/gBgAgBgBgAgBgAf/gAgBgAgAgA
hclThjfCfNkChOeLe0awjii5dSfhfIgni7hpiRkafbfPfZhAhrczg5fVg6gPj7jFibfYgOh8hYfJeSjVhGfXdaejjkeQiSen
e4i3kdi1hghcchgyi4jjjRhzjAevjmfrgOaReMhCjTgDiHjYhSgLgzbjkbjXg7iOiGgGh8dJi/hRhLgyg2dtg4g5fzj8hZg2
fIj5iLhXgwc3g4kpjWi7ivhrgFhQb+gLkijWgUaZgYhxiQhMgseDhBdLkEhyfxkAgRdXgOiUgDgRh7kle8jTj1dtdzf/e3dw
jBldi2hKbblWhudcgUffjbirdKead3fYiejehpiEe0f4fDgYkoe8h0fCh8jJjLfqiifTffkghfgDgZiKfNgkfscCj9dji8fM
f7dki3jzhygueAgRiHiwhyihiKdzj7g3ipeDc4dnlRiIjGiRh+ile8c1ieh5bUgCisfRilcigZgphlhCgveojKhZfOlogbgr
hRi0eHiDhIdLh5mRgskqiZgMfpgZceifjJi8f4blf1hOjehyhYfbg7c8lcijhyi2dMdxf6eIfchtjuiufHfSiudTfwf/eSd4
eokfkUgSbVl5hYaKfOgEhVh2fefZb3fVi+hzg/lGhcendef8ipe/kheDhQhikZiChQeSdSkZfcfjf8jseEgheLbzjpbckVfR
f8hGjYh/glfXcdgfjCisjCjUhLetkSfvfvd3f2gMjahIiWi3hkjjgFcokIilcNkckjdzhed6fNgIi2higefmh3iHeEjefbgY
e6hjfJhIhMeFgSmzhrj3hggOeliNavkXicicgkbVf6gCk9iTfyeMgMdhkOh2i7jGeWdletdCf1frlVirfYf3iLcxgSgBcscr
eDjph+azczlNf9aDcpi2gehxf4fMbTgjhYkUgZlbe5fxcpfhjNcChDb5jqllkhiHeDe2dVifgehJgbjQe2iSfEczjsbeh0iB
godvglkoebg1ZHgnkbjOiMj9gkchmac5iabKe8ftmgiRhli9k2iIe5fVkQkNbsiwmTcTiAb0fBfkjqfMfzdGhxiwdXk1dzfg
eKgXeVhTjLeRf+k5iFibgpgOdlj4avjSjehmiEbQfBfrjliFgld1fTcQi0iHgui3fFbMdVdkeVfggwhMeRehjfbmgTgAd0cU
gBgBf/f/gBgAgAgAgAgAf/gAgAf/gAf/gBgAgBgBgAf/gAgAgAgBgBgAgBf/gBf/f/f/gAf/f/gAgBf/gBf/gAgAgBgBgBgA
gBgAgBgAf/gAgAf/gAgBgAgAgAgAgBgBgAgBf/gAgAgAgAf/f/gAgAgAgAgBgBgBgAgAgAgAgAf/f/gBgAgAgAf/gBf/gAgB
gAf/gBgAf/gBgAgAf/gAgAf/gAgAf/gAgAgBf/gAf/gAgBgBgAgBf/gAgAgBgAgAgAgAgBgBgBf/gAgAf/f/f/gAgBgBf/gB
gAgAf/gAgBf/gAgBgAf/gAgAf/f/gAgAf/f/gAgAf/gBf/gAgAgBgAgAgBf/f/gBf/gBgAgAgBf/gBgAgAgAf/f/f/gAgAgB
f/gAgAf/gAgAgBgBgAf/gAf/gAf/gAf/gBgBgAgBgAgAgAgAgAgBgAgAgAgAf/gAgAgAf/f/f/gBf/gAgBf/gAgBgAf/gAgB
gBf/gAgBgAgAgAgBgBgBgBgAgAgAgAf/gAgBgBgAf/gAgAgBgAgAgAgAgBf/gAf/gBgAgBgBgAgBgAgAgAgAgBgBf/f/gAf/
gBf/gBf/f/gAgAgBgAgAgBgBgAf/gAf/gAgAgBf/gAgBgAgBf/gBgAf/f/gBf/f/f/gBgAgAf/gAgBgAgAgAgAgAgAgAgAf/
gAgAgAgAgBgAgAf/f/gBgBgBf/gBgBgBgAf/gAgAgBf/gAgAgAgBgAgBgAgAgBgAgAgBgBgAgBgAgAgAgAf/gAf/gAgAgAf/
gAgAgAgAgAgBgAgAf/gAgBgBf/gBgBgBf/gBgAgBgAgBgAgAf/f/gAgAf/gAgBgBgAgAgAgBf/f/gAf/gBgBgBgAgAgAgBgA
fPkMhSf8fRinhddiflhejkh1dbfPdsfui6kXg5jgfteIePjTkdgQiwg8lPkpi5iliMfTe5gMh7e/e3kXeuikezfaj7eKiveu
eni2kGkOf7jVdngWjojVlSi7jGeeibfwggfFf6g4itgcf3jPhhjphDZkjaj5fYh6i8eRgwdHhQf8iwgTgsj3hEjGexiNfjhb
faibj1h+hlb1i+lHjxjghchfe3hbdhgMk4igg8aYfkfIgNiigIh1ijeii2jDfSiHgfb5hok2gnfuhrklfgizimcWdGgAeTg6
flmCjSebfklmgfcFa8hdjajQegfTcsfUkFjBf9kwgeglfegOjYb7jXe1hfkiiviSgxf+epiKhag5felogaiQcgdhkidbkJf2
gCgtibiYgChXfGgKkRiphZjPh9hulbgeg2d6cndLlZifhAlbjVjNh8bIlDlBbEjTkjdIiIc+gygIiMffgmkUgnjTdXkcdrgt
gAhigHh9iKdbiqmXgoi4g4gaeDiGfbhmksiPiIc2fQg1gQhOe8eSfadIhljDesjFe8bQe5ghf9fdhPiDfEhog1dTg1f/cQeK
fVm5kDcziAjAg6d0c0iDh1icdIe+aDhyhkiAfukzgHf2eogLkwfBh9dzixh2jThLgthHdoiKgUf6gSmFcsdmdVcYjgbTjEg5
f9fQgajYf8h/atjRilkXkUj4gxg9khebgrfBfXd/lZjJgUjejFiteKdgjciEcGiqlMcghJdZd2g6iDegh1fvgPkncckTdNf3
dHfHeJfzj4eYi/mxf/hng+fRdNkgdJjFj0iAiHbsfCfVhriPfsfsggeEhuhmg0irf6Z/flgNfMeuhif1gHhHiFb3ecf/cseQ
gAgAgBgBgAgAf/gAgAgBf/gAgBgBf/gAgAgAgAgAgAgAgAf/gAgAf/gAgBf/f/gAgAf/gAf/gAf/gBf/gAgBf/gBgAf/gBf/
gBgAgAgBf/gAf/gAf/gAgBgAgAgBgBgAgAgBgBgBgBf/gBgAgAf/gBgAgAgAgAgBf/gAgAgAf/gAgAgAf/gAgBgAgAgAgAf/
gAf/f/gAf/gAgAf/f/gBf/f/f/gBgBgAgBf/gAf/gAf/gBgAf/gBf/gAf/gBgBf/f/f/gAgBgAgAf/gBgBf/gAgAgBgBgAgA
gAgAgBf/gBf/gBf/f/gAf/gAgBgAf/gAf/f/f/gAf/f/f/gAgBgAgBf/gAf/gBgAgAf/gAf/gBgAgBf/gAgAgAf/gBgBgAgB
gAf/gAgAgAgAf/gBf/gAgBgBgBgBf/gAf/f/gBgAgAgAgAf/f/gAgBgAf/gAgAgAgAf/gAf/gBgAgBgAgAgAgBgAgBf/gAgA
f/f/gAf/gAgAgAgAgAf/f/gAgAgAf/gAf/f/gAf/f/gAf/gAgBf/f/gBf/gAf/gBgAgBgAgBgBgAgAgBf/f/f/gAgAgAf/gA
gAgAgAgBf/gAgAgBf/gAgAgBgBgAf/f/gAgAgAgBgAgBgBf/gAgBgBgBgAf/f/gAf/gAgAf/f/f/gBf/gAgAgBgAf/gBgAf/
gBf/gBgAgAgAgAgBgAf/f/gAgBgAgBgAgBgAgAf/f/f/gBgAgAf/f/gAf/gBgAgAgAgAgAgBgAgBf/gBgAgAf/gBgBgBgAgA
f/f/f/gAgBgBgBf/gAgBgAgAgBf/gBf/gAgAf/gAgAf/gAgBgAgAf/gAgBf/f/gBf/gAgAf/gBgAf/gAf/gAgAgAgAgBf/gA
eplDhSeAekiJhUhTfogzjTjydCfXclfuiYiYgyh3hbf9eMhOihhmhLhqhYh5iOjAgrd7fMf7hXgRfhm4fEgUfjdMjNgXgteZ
efilimkng7jNb7g4hdjPhVkLiYh8hkgnexfWhogViDhEeYjEkviBi+YpggiPf9iqi9d+gwd3hIfpgUgtghlPhUjSdni0epid
guiLldhciQcli3ldf+izhfhdeUiifRgajmhFhobkfjfvhFg4gZiRgPgagVjPeYhSg1dIiykvhmf2g8iTgxkUg6fNfif/f/iK
fQkFjEeEiri5igbCejj1jgjeb3e7bQgejcjyg+kOhvf6gIiMj8hCifgTipjXk+iBhrd2fXfof6hJcinagahogZe5j4g9jFep
fWiqhYi5gNigcOhlkWj3iVkYgtihkBjieIeFgmjxkQltg3krlainkmZFh2hyb1hviOeAg3d8iweFhfhgh3k7gYjldPizeDis
hliLjfiqiebUjQjMhKjCfth1fgjhgLhslJiYkccQfxfNdah8fWgZfyeqhiimeffkgOeChMmri4gOiOichBkwg0cRgYgAf+fd
dajXjgeckrhehVdWeLmuihkFb+eGdDh/i3klhZlYfyfLe3i2jBhoh/eGjjjWjPg8iWerhWeqiViVden8emfveHc/jYdsh9g3
e5hdgYiPhDe8bvgrhrkpfJj8gahFj4iRhIepi3iei1i0f6iSjTfchkb1i3jhaihikpdlg7e+j2fnfMghhJkhgFkoczi1dyjM
iEdagGjLlGcrlWisgXddgZg1d1keeribjueGkGaUe+bSaXhNfdgbfsfHcciMhde7hycZifjolQf+greiiMkdevc2jZgBeBhg
gCfhf/htiVfEY9fWeTfFeJf+fKhlc/gKhNhyg3f9b0d9gbfNgygrfegAe3ggfcgkgjdceXhwiIgohcfydugEcyhKhpgIevfT
gjchgKe8hzgdecfrfOdYfxhYe6fcfsgHecgSa3ePgBesgXiSeqh1hog2gVe/h3gMhohQhlhZavgZd6gVilh5hnfMgIj7h0fw
hIhSdph5fBgXfMhggah2g3faZigfhRgFhGhDhEfUYwhFgghnhUdJiJifhOg9i9g7h0Y8g+hVfcbugKgshWfxhTYUf+f/e1kT
gSi+gkhSfygrdhe6dkgAgOgeechhdxflhHg7hdhxeCd5gHe1gGgVf+e+g2gEgKfhgnate0hnfxgHhtgMgphkb9hVhJgXfqfA
gSelgcfvhRgSd/fzihiBiBg3ghg0jahUf7fHflb1hffngvhghbjLgJhPhUgIgAhVhNhFg/f4d1gxhwgziQgXhShKgPj2hdf7
gxhKddhpe3fofxjHgPh5gaf2fQgjgdhhhwhvgxfAeXgzhpfqhbesjLhNhCg1hlh8dAWHhYgyfAeGifghgqgEgQYQgFgAgKfR
hdi5g3h3hLiqesfacVgxfYhrfHiwfkf0hmiUgyhwbsdlgpfiixgPgPfAhVhViSfTfLcNfLhhgtgBiUfKgohEeMhZiOgahjeu
f+dxhMi+g6hSeCfkjnjOhehdhifxjuixggf1fLevjXiOgLieiQibf2hrhsg1cIhKjUhIhggAe5g2kDg7hahAgqg7gejshigC
gdhVfCh/feftfYlpggh7gsfxekgyfahMi0iLgGgFc1hFhlgVhZeBi1fchZhFgKjHciWhhRfVeAePh/hRgufjhPYBfrgAfpdJ
iKjUerhggVj+eqgYdog2gOfkexjsd0g3g7grhFimc8eNgQgPhSgEf/eMhfh3jvimgCazexglg6ffhFfgfNhHfffuiwhAiQfI
f9gPhGj2hAgwchgeiehyiXhcf7e8iGjWgheYdjfhhUgmf9hzhNiOg9hpizhObkhkethHiJfZfshWhzhGhUgGgNf0gtfphkgE
gNg7fGi+f4ggfmi0gAiTgBghc4gxeugHhThwfjgfjzhoifhvhQewi7fdimhkf5jVbiYvgwdcfSfFgxhngYfjhNaPfsf/gybm
hlhejehdegkkd8e+cthYfseDfDjkesg2hvfUg4kOeifAgFgzhWelihfSijikiPiKfJaGfzh2g8fagGfNeugyfae6h3hBihfa
fwfKhDjehShvc4hAi2jIhKhbhDeLjRjlgceCc9epklgyg7h5higugChIiQiCajikhjg+ihfqfog/kFhHgne6hKe4g/d8hYf9
gXg3d4i1f9g9f8lqgdhhgMgib3g7dPhCi/h1fkgoi+hSjQizg/eviMeLiNhPetkNdSc8gKeWe2fUjJg5gGdWiObkf9gBgtbY
f6jIlAiTcQmfhgbreNgwgxf6d8hshLgOhMeBgwkzecfKfggpiWfKj5eCkakfiFj5f6bqfag2fQexg6fOfzgOf/eDieg8jofX
fie+gxkBhrhRdHhCkrjmfYgDgweOjijxgqdLfQd7ithchcg4iEiWfmfviMfsbHjbihgXiCflfdgzhygrfCffhQezgucwhHgM
gef+c0iQfgiNgKjOgFgkgAgtb7g3dUh6iAh9fKgehshZjrkWgxe0h9f1f9hceyk3dhcffFfBfbfRlEhVgAe5gPbafvf/gQdS
hClgeViAdtead+fcibe7hlgXhcg5ePf9fvgJgvh9e2eFeneyhqfweLe9hQeHg0c/hMjNgih/grfdjueqehhndxhzgXdUa5gA
g+cpfrd2gZgwhGe+iMh9hFhbgogKf3eWfCfkdbdLgdfTesgYhjfUiDlde4gFhIgZf2fHfZgmfAfRhNfShLg0f3eagqireYgh
gHhdfTdtfVfZfRfYgAglgceFe4ewf3fZf7fSgOeGkWgugGeOfXeSfieagIfzfOegitgegTimdcghgrgsfjc7hBf/erf/bVjI
hYl9f7gOfQfze/f7glgghhgHgKgfeUgIgHgXggeyeXdhfZfQgIhCehewgbeBe1e+f5i9gohigMf5h2fJf8fxdHgzgUdleWfy
gxc4gDeThCgYgoeAgHfygjiagRgkgmehfTf5ewfyh6fvfcgRf3gHhZixfHgmfVhKgPfre3gIf0fJg8gpg9hPfQgIg5iafAgR
gdhHgFdkfqfPfRhNfyf7gketgPfLfmf2fOfggcewjMgFfremfMe1gMeZfsflfjeNfXhLg4gnenfegthAfshIgWgfergBeHh6
hFaPhRf6fugff0gogngmgggsfSfehSgbgmflf4f4cRd2fKe2grf9fFexiTehhMe6e6iIhVhWf2fHhXfCgXgAfEeygkeTh1gC
gkeehDg+g3gZhPfdfTfUfzhof6fuhWewfFgtdZfngzg7fSfpfHgHg2hCfdhAffengGfffNgCfQfEgtgCgggef6eihQhSfEgJ
f5fof4eOfrfdfXcDfufrgJfSgVfceBgjfAfQgGekjTgRgneCfhe/gReRglf5gce9fYhggafZeuhyf4gkgIglfVhHebgAfjfc
hAZzevfadehwiZfTg4f5gudigAfUgfgHgTfigHhCf+fafafIhpfugTfOiJgYe5fyg0h2gpezfdgQgWfsgTfkc1d7gAeVhKgN
gogKgbgcgTgRhyeYgHfagoh+fsezjCeefcgVdEdSgvh3fMgiefezhJhCfNeZc8g2ebfofLf5f0fQf+gbf/eVgcemhUbCfOgQ
fzfPenehfvf1fVcmf5ftgLf2gefodugcgafKfteDhvfyfMfFfsfLgTdafyf+gbdnfVhrfyf1ewhZffgmgEeue1hRe6gAgndw
gAc1gLf4eChHgIfNhCgZgMc7fpefhFgWfGftgIhAfaedevfVgwfKgafqg8f3fVgMhTgxf3dwfUgAg6gCf/fadKdIfmekhfgJ
gfcshKgkgdhsiCe9g0fOgthogCe/hbfAfYeKe9eDhmf/fuggd+ejhMgCgZgqcwhggifvfSf8gAfXgtglfKf7gPfgg0ZRfIgQ
fteYfvejfVgGfBgZf5fegKf9gif1edhqfrfXfSdyiEf4eEe1fbfDfveaeUgQf/ebeshxfqfNevhNefgigNfAexhAfOf/g3eQ
gCcQeJfmdbhegHeyg0gdgHdwf6d6hJgEePewgUd9eLekfGfYgBfegrf5h4fpfcghfjgKfgdUdBf1gYgDf8fTcycOfKedh+gq
gWd8hqgpgih4ildSgbgHfOfvfpduijfgfReVeMeMg3h0gEgOfAd1goeuf6hlb5hSfhf1frgIgLfShsgyePfgfseCgYX4fHgO
fvd0ewenfFgPfUcOfzfRgHgFgyf7fig+hJfXfIeNhrfyd4g9f2fVe9etbmgffxe4e4h0fogdfDh6fdgTgTfbetgke9gAgWe6
idgcfRfZdVg+eGe6hhe1ghdzepf+e9f8eihggogfeEfEd2ethTgDd/fliJhNfMe0fQgdhZmQgefphrfad9hgfyinjCehlfg9
gggvfZmdf7hNfPhKgZg6hkiyhlgmm4fxh2f/ghgyici/ergoi3g0hCiEeXiccYiahIftgnfngBgCf+figkhAhnexgIkEfhgI
gGicfWigfvgjgCkvgAhEgQfGfTebe8jYgzfkfVgfmogWkGgxgJhSgOeniMfuhFj0gre6frgwfei6kbg8fCdCiBffergBdhe8
h4gygLgfd2hXe5d/f6fgf9ggfuhUeUftgbhwfzfVdFdoe+fMgGeZemgshmhaekgJgkgFgqjAgEfShlfngXgAgMiMiwfElbgZ
gUhJe9mOhfgkfHgLhMg0gOhYhEhmkCfwgGe6hLfTi7gygXgkjggwhUhsfgh0cZg/f0f1gSflf7gYhHghg0gxhOfNgfkNfpf0
gIisgLiigSgagCmagRhGgIfPexfdeciXhSfvf0f8llgEhyjLgxghfgeHiLgChTiOgOfOgMgmfsh4jRhIflgahDfEfJgBd9ea
hwiHiHfwf1fGg4figCe+gXhdgFf8fWgEexg/gRhBdidXfkf4f7fSfUg8gmh5gWfuigfQgiixfhgFgXfHgGg3fLgphefYi9gM
gRe9fEiqhLfOfOgdfRechbiSfsfyh7fdf9gdhAgjhehwfThHindthLguftgkeQiqfofzf+fOgogQfagQg3gDhJfIgwivfugK
gYhXfBhggCgxf8irgkg+gHfVflfvcZh0gJffgPfWkWgFhNh6haf0gGd6iDf4gmiRfufZfriDftjMiNf9fhfkg1fwfwgAfte2
gUfGhJf9d7htgvevf5fggzgkfmgpepfpf5gEgUgzetesfufKfffvgdgLgPiXhAhGe4gFgyh0e5gWfsfgfVgJeufdgngDhngd
gVfWgIhqg+gFfpf3ejemfGhHgagThPfmgHgKfFgkgRg9fahogVfFg3fifrjGb2hfhKgNgZfPghgPgVgpgNglh8efgie6gLgB
gBgjewiIf6gQfzicgfhEgVf5fqgIdWjYhFfmfrfbivgciCi/hef1fgeshAf5g1iMfifkfGeVfzgeipgif3fPgCf3fugAgifP
hBdZhCfkczgvgPeNgCf5gehAf6fvfWf+fNgbgZgBe6fofsf0fofWh2ghdnhSgWg3fXfLgch0fhgDfYfyfvgLejfRhSfoiAgP
gHezgVg+gtgZfvgVg6dbfDghglgRg4gsgJgcgVeRg0iHfyh6fseAgqeJgHhZc5jFgzgGg1ffgWgOfngpfefNhufkgdc+gSf/
flgDfjiefkgTf0gFgrhNgKgLf9gQeKiSh4f1frfKhzgCgphxhef7fhezfNgegyiIfwf0e9egfwhph8ftfufSfQfYftgBgjgG
gUfBhCfzdeh0fpeJfBgKgDhCfjeifsgLekfrgBdufCe3ffffg5fEi3gwgWiFfthSgdfAf7hidmf8ewgLfcfadieWg+f4iAgr
gQgVh2hdgpgygUfvgLe7f8gYfresiRgYgDemfufUfqf+gXgnfVc5gpd5gNgUaee8grgVg7fgghgEgDgmengBilgWgNYQgQgA
fye3fZiDfYgXf3dAgThhgLgYfzgRfcgsi/fyfKffhqf8hdiOhngCeVeadRhHgWhvgCf8e5erf3gLhYf4f4fDgNfPffgAgEf+
ikikjYfUfNiNeQfrh0eOcEh3g0elfdfPg9fsfSf1eKd9fofghMgBgjiVjbkejAgzfMfXh7lThaehhrf/cjgSg4gzgjgWjSh3
fxeahqkWggfae3ihhKejhAiZieghg6ewhid1gFg6i0jAfPibkLi8eQiGezmzdwhqfjf/hOfPgEhThvfngrgxhzdZflkXfufx
gLjIgeh2hOhHgqihhciKg3hCeZdwdHm2fnexfrhOi7gmiJh9gzg0f5gOkMg5g+krgBeOetgpfohUlYhje3ffh0dYdCgBcegi
hYkNjIgydriNeneifpepepiCe3ggeVeth5g0fKhUePe4fdfxhTf7gShaf9jehXecg5d/hMiViKe7fjgieXezg2hwgggXiof2
ggeaghjPhegReVi2gyg+hSfThTfvgDfpgXcngZfckFiLg5iphxf7fBiDfGmHcYh+e1gShKe2gQgue2f6gtgwhQeBfxjrgYfy
hGjGfwiQg2g4gLgrhIhfgQgxfbfCdHmgf6gcf7iDkegdgejXhcg4fnfvjKgTgbkqgQeQfDfmfogom/hCfSgBiLdHgCgBd5fq
hUjfkufreWgPgKfbffe3fMiDgLgleugFfegcgGgHfPdvgff5gfe/gSgchtkTh7fOiFdvhAkigWfle5gWfFfphWhuhMgektfs
gHhegii8h4fPeaisf2d5hSg6iMhUeTfqhdgJhFelftgOgojIh9g6gIgbgVlTbggfgwgXhCfSgxg1g2fugKf7h8eif+jNgMf/
gzhzfdh4g7gwgNf7hJhJgIhJfffmbmmAe2gbfXhrlCgTiPjzhqgnf1f0iQgBgXk2gSeSeogqfkhTmXhgfNgJhicYfOf/drhi
fniDirf9dzezgafLfgfKfkhJgsgdfef/gXgQgDe5e3ePgffvg2fwg8gghWjuj+gDg8dihBh7f5f/ecgFfBgDgLgsfggtkHgC
f+fHgUjchffUf2iJhSe2g2hUgtgGhrgag1fFdHe5gKg+gBimgkfHfaftgQkfbNiAfugYhVe8gxg3gkgQgAgAhyeugOg7gngH
gphgfVkagrgjf8fvhRhYgMhJfngBbolJhOg4fVhujqgFgVkfhKhGf4f0gqfkg5lhfdegehgffyg2nHgvfbgEgwd4f3f/f1h1
gjiSihgNfYfGg6dZfDfcfSg+fwfqemf1hQgHf7hocee1gMfRgMfiiVg0fTj3h2g2gdeLgtjKgXgKd1gufFfPf1gnfqg/jOf/
gCcYgmiJhVf3fBiEhLfUf2frgagAgIgag6f7ghfahvgJgBilfGeifLevglirb0hsfHgrhHfAgag8gLgFfjgYiVfhgOfThAgA
gfgbgWiugggggCehhHhagJhBfmgPcij8iWgqfjh7hlgAhFiIh/gifWfWgUf8gyligJfBd6gKf9hbk+gRfqf6g5d0gLf/fhiA
gHfAiCfodmeMeAdieKfvfnhofxejekgGe4g+gFdme2fQf2fvgmfKjRgdhYjmh4h+hAcsf/gnfbgCdFgyfRfUebfjhXhFitgg
gVfihogvg6gIfUgvgefafrfnhYfHgOhegeeZgMfUf4hHgdhxgJeVe6eLghfvcweoe9g0hOfHghg7gigYd3f5jkf6gKamg5f5
gJf6eokOgUgggCd8g3iJgRhMfqgbdri1iNg0fShphCf1iBj+iQguehfKesgzgTk7gufdd/d4f6gulLfgfqfmhUd2f1gBfahC
hbgOjMdzfuf5fbgBgwbGdFf+fMeweNe5g5gKeKgOgEfagZhDivgRjLhmiomdjRgkhkdIhrg0f8fWg+hCeff3gYfHfugWhqfG
gBf/gQiviAg5eOh+gtfGg7fgfrgHf5fVhaeJhAdkhRgGgXkGgafUfAhofukKfaf1gJgDiBeefug3gegHgnhOhPdtfaf8gVfy
fgisgdfRhmgThXghfug+gAhqd1c7e4hlg7f+eljAhNhmgSf8hngAhUgBhUfohoi3hOd9dvh6f3gOmVgTfPg2iUcufjgBeSgc
hdhUk8gZe6fsgqg9hNcxeJhdgaewdhgIhZfygifGgXhhgNfgjHfaizhRjVnGjuhKffdKhqhVhJf4gEiBcwgQfpf0f4hchwe6
fVe8f/jIiQg/eaingef6h/gSjFgRhIhKg0hEfjfjhZfnhKjEgehOeVhmholZfAhMf1gKiOdwgfgqhzelgBhfiWdfe+jSe8fO
gxhbfcfRhigghNg+hYfygOg1ezcJeUhviYhSetjxikhGgWgKg/g1hhf+h4eJgwjfhNdsd2h0fkgxmZg7eTgfiXbgeQgBedhi
iZhYkWfnehgyhpgafcfkd6hMfDfOcif7eWgqevfwd5fNhOgfhwghhuguiElCjnfhhfddg+gFhKfDflh6eKfzgjgjgvhbkOfK
fuh3e/iCh6e/ffi3gjd7icgAhng3eDg8fqenfgg+ftgyiUiuhpjDc6iggtjWfhgQf8gGhAdqgGhThpe8fMiYgResfwgzftfs
fWhhgzhRhOiUhGf6hUgzf9g+dpe5d4jshsgwfdg3jVgugJgmgagaedfxigf1gFlThwcmcphPf/hMm5g/ftgYhjZvfDgBd7hS
gCmOk6efe8g0eogBgDexeth4fEfbdDfrhPgpfjfvdXdrfWfFh3gChyhNh9l7lzfThiePhoh1hgfxd6iFe6hffdhOhGg8jVfD
gBfOdsgXhsfcfJingCd9kCgLiCguevfzgQdchHdih+hYfvjHh0hAcjgihbjreQeVfegghIeFgNhTg2e5ewhEhXeJf8hNg0fq
gOhXgOiZhXhTgWfkhkgwgJgYesfWdgj6gVhNgCi9lagBgQgThBhefNfzhqe8gelWh5dwdEiXfphOnMgPfsgDhTZ+fOgAe/iC
hafwjfe9eLf5f2fPfweZeshGeVgGdVgVieh2fvgDeBf5gLfegGgUi6g6gVmIkSg0hNc+hsgHgmf+eAh0fWfmgPgSh3g9hnfT
frc9etjAhEeafag2fkeCfihghNhPctgcg6eRgzhohogNgqjmiLelctfWgvjPejfCfhg4hAeXgFhTfqfweMhKhoehf7f6g5fo
guhBhth3hShagYfrh1gXgKhbe6f5d3jShdhgfpjkjughfkgjhWgzfLe+gYe7glnOh7d/dygqf0hhllgkfrgIioZzfogAffid
gDfrime/dOexgCddeieIfEhAdheRcXgUe3iEgQd4eefpfhgCgsfAl4gZhOkejYgMhBcthGfagRhGcMh8eXgmesfQhlhVimf3
gUdygAghhAfUfyf0hSeRf/grhSegdzf7gwdUgDgOfvgQgcjPfUbFb1eWg+iBdTedffg5hieTgPhHfjfWcgh+i/fWgMd3hLf0
g6fThPhjg8gqg3ejhlhyglhge9gVeAftiJh7gFjUgTf8fSf/ihgDdreleYgAgpjrhxeXdqgdf3f1laeifcg/jHcrf3gAfRh9
hBnWjBfAfUi7iaeagYf4grizhEfnewfjgxhyf7gdgAfjgZfPhJf0ivfujukylQf4hRfufJhWjbgob+eVfkfegNfmheeilzgp
gIgCiUmsgSc7d8gOhEhWhRfQg4e3jDeuhke5fkfugyfWhSmHg1jIfdcrg2g/fshKf7gTiYgogwhyghhpgggAjge+hBgzg5fA
hWgJgCi9f4gihEiMiQhAhwdpgZb+f+kCf6fYfthIgEgIkvhKkPgIhVf5g0gghElhgKf2eCgEfLgFknfygKgOgzfPfwf/eLgD
gIl6fueCeHj6hDegeAeygqezewd5emgZh6iVfsgBfNeSekdOgPc/hhfKiIjAh0jig2bkgafahYfxdtgAgCgteQexgifbi8hA
g2f1gFjTdegeaUb7hhesjLkHgcgzgzcCdYc8eIiEgZhag/jVirhle4crhHi5dMiNgXfuhWe2hVf/gMf2ZpgWjPfigjejgHfa
g+hWgYi2fschf1jwgvh4hieTeueqfig4fOe1e9fxijgDg6fDjGf0cYfUhEelg7k9gheDdogefUgSmdf6fAgkgMcXe1f/d6fO
f7k8joedcjmPg+dSf9ejf/iXeVdsefgigahFfzkUhQeXfGerfOdphmfriEi5hmhCf0exf7fhhIgVdCf+fXfYeJd7iyflkZgJ
gcgRifjbfphIZkeLhKgGh3ggfbeXiueffIdvgEeXg5eufkiXg+iMfSd1gofocmidfxgmhKeXhMgfgHfMapgkiGd5gkfxgZfx
h2hPgWi9frdtgEn6gqhcgqfcfofedUiee5gLfpgghXgogBiJh7gSapeBfWewhPjNeXeqdBhaf1gwjqgDfFfYhrc4fOf/eRcU
gYkdg0ecbhjiftdUg2dafziGdtfJgIgHffhJgZjDe9fXfUe6g+eIhMf3hTiHhYgefteOgfhXg0gfdggdf1fVeVeGgre3iigg
f8ezh/i2gvgMbvfTgVg4hihUfXeoiafjf9dpf2gifffygLhkgzhce6fGgFesewgLfwg+hgeog6gtiIfidFg9h/gKgwfjgzf0
hJhsgyh7f8fegBlngeiJgagDfWfebli5efgbfjgbgDgajLifhfgZb3b/iEeZg3kydKfCeMgRf+gXlLg+fkf3hydyfhgAejbi
gEjUhTfWcpksf8eXgTe5gDhfeXgRfwf2e0hIgviWgafmfSfch4dyhjgMhoixjXf4fBeDg4h3g+gZd9gffsfDfZfChoe6hzgQ
f0gtg4i9hNfeeGfzechZgWhvg2eAhnfvgTd8eegVieeXgbi6gahseygKgNg1dYfpemg5hiezgihCh9fSewekiEgKgyg0g6f0
gHhcfHhtf8gpfpkigyh1gSgufjftadhifFgGfZgAfygdgrgUhagde5Zpjne1gni+dJfLe5dzfxgtjfg4flfbhreofwgBfKbP
hFkHiAfxekjKfpe5f6ejf+g1d8gQewfYeYgugohLfje/fAf7i8e3hmgUhXhvkEeJe5fFhcjVgdgretg8fbf9gVfkh/fPh3f3
f+gNgriphSeQgLfgfohpg1hChQeKgkgmgifBeGgRiVhpgvjVh2g2fmgIgvjlgQe6eLg7hbeugLhUhpfBfpd2iJgchAhGg8f0
e5g3ecg8f6hufoj9hEiCgNgRfYf+bPjGd8f4f7bbgagRk8h4hSgmh3cQiReyhCi9d0fvfocefyhfhPgsgAgnhAfgfkf/fpdt
hfjgitf/aqhZhQf5fYevf1hse7gKgBfTemgfgziefPe/f2gkirfDiKfogVhWivfbhBglhZmygkgdfohPe9i4g5ftjcf2iUfr
f+glg7hMhtc/highegf1g2hchRe0g4gegoewfCgWiLisgzj+iWd7iXf+g5jjgaiqerhEhLeef8hehkesgZeFiQgkhJhwg8fv
dQg1d4fwf+iHfUg1hjhMf5fbf0gdcxnkf4fwgWTZf0gOmdjshKghlRdmhsf5hQiheRgIgNcgf/f+hRgkf1g9hOgCfYgBf2gb
gcpghpfKfOhlgZfGdofnf8j5fOg2eviph8gOffiJgFgCgAgMgFgtkDhQizhnlcgbhPf2gkgljXhEbDgjf5hKgJgLhnfTmNgK
hef8k3lYkFcAeSg5gRj8gIg4gUf2iEcThcfqf9f8hEf6gPiahMmOgUeLhBgLf4gkgBiJhZgHgZjRgZhtevgFkhfIgyf4jcd3
gTgEf6jggdiBh/ichGgUhmcrgIcIf5kMgFfxf+hbgpgLl/hQkUgMiif/geg2i/mWgPf5eFgMgQgFl+gegYf6iCfFgMgAbbgH
f4kIh1f6fzkVgldAfOfKhgdwfqe/eogRiWhIgShUfIe5hNe6e/eoiJgfirjIh3igfncyfEiegnfmecgIgbe+e7cmhDeHkHg3
glfxevj4edfPZugdibf6hshgfsgsh4eneqeCgqfJhNfJfGj4g0jufDdaiagodjgJgCgLiGfXeuf+gngrcJgDj0emgGf8hAez
gmhnf/iogCe4ggjJg+grhCcpepeOegiIf+gofLgvh0gLgUhSj4grgHgBgafGhTlqgRe2c0gQfrgGlZf1engufTetengBfBf0
f3kUhnf0djhxfvdTgJfXg3ggd4e7fEgQi3gbf5i6fXflgHe4g3e9hagJhvjOiBhKf4dqf6iIiKgDd/fdgdgkegeDkbe7jthE
f/fUgyi0fFg3Zugihpg9irjeeWfQkde9e3e3hzfGipfhe7jYhLiceleZhKiNcIi4gMgwhiefgSfvgjgIdAgviId5gOevgxfh
hgiJgxi2fudYgWl4gyiEg9fQfne+dGhPgMhdeVgihwg0g3f7iLgfcFfJgCerhjkmfifCc4gqf2gYjhhofHeZhud0e9gBeaeB
fXjPhKf+djk1htfKgge6gohjfLfnfegHhGglgGkFe/gGfffZf9emhJgxioi4i4hQgbdiftjShggdeJfzfrfse6eZh+ewjrgE
f1cWg9jfgrgwdDfth6iFhPhigffwjtf9gXevgbgciMgdfZiBguh+efgGfXhGdfhAfeg5hqeygogshqgeeUg8iNfJgagcgpfl
hLiXf6hzfuevgKnzgbiygPgYf2fMa6ikeUhDeigjgPgwiniphtf5dBckhle9g9k6eEfNeNfofzg8l3hifMeEiJeHfQgBevcI
gEi1hsgKdqj3gbfNgYfKgBg2fngRfvgSfxhkgMiYedfGfLf6huesgpgxhIixh6gne4dkgLjUhIgoecf7fSeke0e4hwfKi+f6
fkf0gdiXhWfsdrgPfzhsgoiMgSe4i2gOgOfeflelhsgDgDh6htjGerf4gPhLbnhbefgshwe4gegxhXgWfieUhte7g9g7gpfy
gliLfshqf6gQgDkyg3iTgNgufdffbtg3fEgofDftgag0foeOhcgQetashie1g1kNbzfce3dFfzhzkhhPfaglh5elfIf/e6b7
gyjigCf4e5ideNgAfJe2f+gQfAggfEgDfnhVgjiBeze7e3gNiTfFg3gqg7hzjieVeNfRg2jzg/gZfJgZf6gRf6fThYfciQf2
fsgQhNiVhQepfugdgJg3hthRhhfXiTgngmdVeqfdf6gcgvichxgxfxgogKjGewiafagvhveugLhGiQgNgUdIiSfghGhnglfw
fhhtf/hOgChcfzkLhOijgRgIfgf5czjUengPfncAhWguk2jfhfgUhpdVhsfZhOi5eTf0gAfZfshmiYgZfsgqhvfsfMgBfTel
hNkWiSf9fGixgSgbfYeWgOg/exgJgBfoflgThYf2cudCgAgYiHfViYfohtgkhRe3gDhFg5mDgzgTgBgyfwiif2gNigftiIf2
gIe+h4iXhcdZg1gOe2gvh6iNhVeBhbgugsdGf3ezh9iohHjtgte+hrhOgzgddCgbfTgshaeogOhIiCfzgqd9iLgEhliHgnf6
dpgwgrgUgTiZfuiehYhngce6f1gQb+mzfBgZf+UAheglmjlXhFglk4dRg9fvhwipeogDgrfCfdg2iQgdf0gAiCf8fEf/fvfs
gakqhCfxfvhCfugVfIfsgQhpgPiYfbiOgtf+glg6gFgAf4fugfgLgtf0gbg9h2gFgffwffhXg3gveifqf5f5f+fVgVfRjPhe
gQgAiBiZiIdXfWg3gZh7gof4gbf3hWe8gJf2gAf7g3f7f9hcgUiugEeogugSgCgageiOhKgAgFiSgwhBfUgAirfXhygGizdh
hKgIf/iqfPiQgrhfg7gThYdjgBdWgHjYgDgHf1gygCgQjlg2jcgGiIgAgggCiMifgAf0e0gEgQgJjigbgDf6g6fWf/f/cbf+
fpjziJf9gAjJgufhend6gWf/f7fmeFhqgtgcgLg1gcfwg4gxgVfIhff7hTiMhsgUerfOe2gGhUhrdCglfghJfVfAg9eVjEg6
f8f2hmjBenebdehRgffziEe7gQfNg8eDfrf+gLfeglhYfZjFfkjae8dfiXgEfLgxgKgOgufFgCgWf0hLd/gKlOgNgJgJg5fP
gUiAgQjcfgdWhCjEhhgcgYgIgJdyfah9fziSfugNgch7gnfmjagTfufygugRhshHgDe/d0gKfsgLk5h9eSgJgSfAdpgAeQgH
fymSiKhPeHjeekfjfdfwgqgzfHfVddgOirgje3hAeRe4e5fVh9fFiShqi0jRhdjTg9fheviqiCgMeAfmexe+ffflipfYjCgG
gKe/hKlCfvhqY7g2i2ikhaiMg4fgj/f6gnf3ffhTlcgPgejWhXi3fxeLgUiUcdiRgihBiVengcgBjqgtdUgNhleYfxhygyfu
hxh1gPiqfNccgam5gGfvgofAfceUbIi+g7iTd3g0h3hlgqhuiSfUexfYhRfchRmBf7e4dDgffzgZk+ihfNfSj+d9ezgBele2
f/jhhQhocJkLfifwgffUgrggfBgEergYiBgcfTkWfPeQfbfah8fuhugriciThQhneFesfWlBghgYgBfafVevfmedggfLi+f6
f3enhrkKgihBcIgWi3iFhZiPgXgdkCgkgXf8f3iCjVgJeshAhHhXfSf5gIh1asg6gdgyhtfQgogphsg6fIgWiofggVg1gtfh
hIibe7iPfreigOpkgkiGgef7f1e5cDh6h/hcecgpgGhZkPjhiCfreXdKiyfqg6mYege/drflf1hEl6iIfIeihofFe2gBefbk
gdj6jChTemjVgGfdgBfAgVhkfRg4e+gkguidfxhEg/frfXfniAf3hahGhnithRftgmeyf0h5hQgVeufQfxfMewe8ime4iCfx
fifwhUi7hlgIcpgNhqhcgUhkgdf/isgRgAdXeZhdhkgafgh0fvjCfigVhJibaCiEgMgoile6gmgXiXhHgRd+iJekgviKggfm
guhlfZiVf9gHfxlOg3ifgMgJfvfLbHeShRhHe3f2g9hfgBfjhbgUfJa8iJfgg2kLcyffenf3fygTlIhqfMe9iDeUe3gBetZa
gCjPiAhUdoiuepfVeSgKfdg0fSg6fNgZgOgygihBe4fZfHgHiQf1hJhIhmheitf6fufvghkMhWf/fmf3fQgFeCfXh5ffilfm
fsdKhIh3hZfKfdgGgthkgzh5g0fihLgJgHfLeggaiYgrgviFiOiDfpgsgvh9b1hXfpgPh3e6gegphAg3gpchicdohEihgrft
f5hUgFiBf2hKfskvhIjPgJgFfrftdWiJejghfJb4h8hCkKiwhjgCiheUhlgFhbjherfxfuflfjgLi8g9fVfRhBfyetgAfNdp
f7kNf4hNc1iMf8iAedgQfUfZfSgBfPgVhCgphPjDbGfNfDgAgJf5jSgOhNiCh/g6h4hBgtlMg0gigvgZf/iOe+f6g7gBiIfa
fqfnhpgohveuhIfjfcf4ikiVhffMgegtgNe+fSa1h0imhRi6hfgZhGg7hThVdSgxhlgshielgnhIgpgog8dVigfghXi2gsfp
e1hYgTgogViEfrjXhoh+gQeogBf8cInSiZgIfvU7ingTmiihhUgRlPgDiDguiJjAfJgPg4gafDf8jfgsf4fPg6gnfKf/fTf0
gIhWgcgDflgSf+f2f4f/gBhTgNg8fog/gSgCgqgif7f/gFf+gFgDgvf7f+gSg0gBgMf8f8gOgUghefgAf9gLgCfwgNf0hZfs
flgAhVgqhPeMfngYgWg3gRfxgQfygXe5gRfvf9gAglgHgKgggAhjgDfZgOgDgDgmgdiSg2gDgBhHgbhVgdgDhafnidgXimdz
hlgKgAhoePhMgAgvgngDhteHf/eFf/h8gQgdf0fzf2gViagSiQf/hzgAgEhIhYgxgAgDe3gAgAf2isgMgAf6gofzf+f/dVgA
gBh9g3iKgdgyfwfFgmgHfwfxf9hye1gvhOgigDglfHfjgDepgIg8g+fsg/jvhUhDglhQecgLhkfTfDfygZf3gIdLgQfijOfX
gnf3f/jripdRe2gcgZgKgnf+hzgdgZgGg/f3f7gQgdgTf1iyjDhOgTfKhWgefjhQfzhDg/f/fehUgxgxeugDiGfugogEh6fI
hPgMgBjpfceTgPg/flgpf1eOfme3fAgxgbiIfFdggYf8gGgYjegGhlf4gofzgMgCgAerewf/gLgDiCgXfTf8g7fffWgAd3gC
inmRjuiRfMjEgPc1eAfNg9fzgLiWeUh3i1fcfLk5ffeogZfri2gwhVfvimjjilh1gogPebgvjAe9ePf4gagtgHdDhdgBjDfy
gLfwjLjbhahRaeghjcgmjvi/icgImVfIgQfJhBepj4gCe+i0hxivf/gYiph7eMgVgmgeiKepfNfshSg1fSf2kceGgNgHg6fb
iSitf6khfndEhBnbgCiLg6dxfrdccfhBgEiadngtgXjQiCjrjKfkf1frijgLhZlwgqeQcZgBfbf+kQhye3e5iOeMd+f/dmfY
h8mEiNjHdyh8dvgCgbe7gwiMgxfpdrhNiUgggKitfDd8gKgFice8gegzg8iejkgWf3fqfClKhefYesfceWf0eadOjvf5jmfq
fzd6imivgohQeEgohyh8iGhRgagSmDgegbdNfXdtjJgbgDiPi9kyeXgaf3h4ZqhIgRgXjFfBgYf/h3hDgYe5jEdGgciqgofp
hdiIfZiwfleUgCrSggiigWf3fiema4jniXiLdqhJg4hVk8lViGgbfYd9i7gpg0oTfpfNcqfNf3gjmlh+fMc1iVd8eRgAekdM
injrinjDfjjOcfgBewfcggg/fBhZdIg6gyh5gei/dkeEfxfti7gMgpgeipiBgFgSfjfre8kPhIfjg7eofXf4czfrjZgNiof0
fvdyhZkrhEgte/h4h+iLhRh7f+gRjJhcgHdjgqgwjefygEiZh+kMfGf9g4gDZmhyiOgRi5fUf2geh/hMhId1hgcXg9iEgjfn
hijQgAizf5fkgRkyguihgRgZgAfCbLf2hchkegf7gBhlhehNhofrf1bBirghg8kyeJfje2f9fKgKkRhefGeEiJdwejgAd7bO
g/kMi4htdlhhfZebdugUfBhAfUhTeKgehke5hNgKb/eTfYfOilf8iEg5gCiBgsg5fxf3gLjSggfXg2fmfshOdIgChnfRhxfe
gSghiTifh0f3fUfeh6gEiHhrhTgNjTgagOfZcweIjAgygJi/h3gfgXgZiCiAZLhEgSgJiXfGgPg2gyhdhbePiRdng2iYgtfl
hEiSg5h0f0gefmlkhIjBgYfkfsfedShyiHhrfJbLgZhLksjghYfKiyeUhlg4hzjcfkgSf9gbfPg4i4hQfMe0iwgcfSgAeoe4
hKkLimiOd2hifedjefgaflgQe8gTeGgdhRgPhUfPcLdWgRgNiTfpkBf3gBikgte8hBhFgJjohBfshCgKeuiJdMgGiWfMhtf5
gNc8ipiSikfdgWh2hpd/iGh/gofThsgQgTdufveQjCfzfyh3gXgnh/gWg/f5dqhghSgWhufKfgg3gsh6iOgVjEeUgojVg0fi
fjh0gChmf9iJf/ljhuhKgHepgBgBdYnPjehqfvWBhlg3mukUhCfalHf3iQhkjKisfGgZhDfBfXgAh6gXf1fTiPgsfAgAe5f4
gShcgVgVf7gJf8gAgEf1gCgqf+g1fwgLgCgFg0g3gBgAgAf3gHgBgdgDgjgigtgIf4f/f5gOgXgBerf2f/f4gBf/gEf5hkfc
edgAhlg7hDehfpgFgegagEgFgRf/gkfcgHf2gAgBgKgXgBgGgHhFgAfLgYgPf8gQgHhhgDf/gAgUgbg6gmgAgufqh2gRhteV
hTgGgBhgezgtfwgagGgAhge8gAfIf3g7gBgegBflgDgHg9gVhuf7gpf/gUhWgngWgAf5fpgBgAgAhUgGf1gBgZf3f2gAeegB
g/g5gkg8fof8fmfqeie1f/gHfvfjfef6hEgxfmgSfif9gtfKgOe9hYgggNg6ggiAgOf9fvgEg5eUe1gkgHfkf4fOgIfmh5fa
gIgAiHh+fSeRfNgWgOgagrgAgRf1hTfkf3e9f8f7gff8f9hDgphXftfbgXgDgTghf8hhfrf5f2f3f0fGhTf5iLfthTg6infE
h1gKgAjEfUfLgJgOgngDhde2f8exfggrgUhIfdesgAgSf+f/jef+gMgAgOg7hwgDf6gjfTgAe3gLhfgGfwf+gofsfkgBeYgA
ksmXhqiEfQg4f1d6fiemgvgUhbhhfDhEiqiLfWjbenfEgKfdhCf9h+gsiKlijGgPh4e7eHh9iYdveHeFevf6fZdrj3fAh2gK
fsgFiCk2hae9evgbiTikj3gyike4mXgHgkeofSfUiJh9foixgjkEgFf1jfhOeylWh5fyiMeJeXhZgtg2hhfwj1fXgBh2hOfP
hfi2flisfae2fkkYh7gig3fPhrdvdEhFhSi5cbhJgQiTibhijHfqgmf4iWhkiakKf8fUccgPfSgGlfjVenfbhMe6eVgAd6f8
ivl4iwiBdFkkendshceUg7iXgJiedChFiXhwgJkfd9eZfWfTiig7hSf/g7jli1hlgjfZfkl9hAfffaese9eKfmeeh3fajHf0
gVgHjwjXgxhoeGhyizjNjrhQg4e7oqiDgAeideg9isiEfwiNijkteZhehIhradlLhDgBj3gJeLgiimgthweYkMbTf6i6glfn
iHiofwiheyfKgTqZhrjPhHeXfzescjkziKh9dliUhPhqoCkVisfGhnesi2gvh7oIfifXbbesfof+mYiWfAc8jAfjdygBemeT
iTk6iYitfflOd2d0gzgYgQheffgHeTgQinjMg+ijageSgWf8jQgkgXf/idjni7fbfpeofBjufteShLeadcfnfGfPkafrjQgF
gaekikjjhMgkeThmj7h8kjg+hwf3mDhKf6cgfWdPlhh4gCiDiUi5fqgrichyaNjogjgXjHevexfwjigTh7fNimdfgSjxgffn
ipjcgFiye9eegikOgphqg9gIfdfLcShRjCjMd6gcg/hfi0gjh7fDf4b4ikg7gUlfc8fudkfeeihQkHh+e+b/hVeReGf/dcbk
kEjhjGivfeh4fNeKeKfPecgcfGgmdBgDiAgkhRhvaSc1fcfQj6fHhue1ixhcgHhufDgtgFjafpeGgzezcygmeVfkilf9hjgR
g0diiaiIhFfsfDiriWiliSh5hgf6hzhQgDfZeFeriShpfxiOhyishegMg6hacGihhqgLjIfFf7gLh4hQicfji9dLgTjqgtfi
iKiid6ijfXgTfHl1hgi4gnfWf4fCeHibjriQe1YxhKhekJiVhYgOjvdVhVhehUjkdMgLf8fyfFhRjzgQfzeBiFgzemgBere8
gbi2hGiVdgiRfRbxeDg9dgf8fJfpesgshihNh8hveLfUgUgUhXhJg3gKhxg3g+gZe9hQfeh5hkfvh5gleEiPbzgGh9fUiLgE
gucdjbjXhqgrhDgzeGdLhdidiJfBiag2gJcFe0dujjhvhGiCgdgAiRhXiLhJdViUlcgDg/fmgfgogPhkiuf1igdQgbkphhfJ
gjh8fbhsfWhLfikkieiQgMdRgMf4ezoHkPiGf3WmhQhelvk8hUfklUfPhXh/hAjYeMgkhDf9eifmlFhNgKdpiSg/fAf/egfk
gAgegJgUf4gMf8f/f+f+gBf+gAhEf/gZgMgBgEg0f/f/f8f/gBgAgHgBgNgPf9gCg5f/gAgVf+gLe7gBf/gPf+f7gYgDhIf8
fKf/gogif9ejf4gXgChPgAgCgTgIgRgmgTf9f+gAgIgHgCgXgKf8gAf0ghgLf9gPgmg3f/gBgAgCgUgqgSgBgDfxhNgCg6e3
gXf/gBgNfQgHf/gFf/gGhKfEf/fAgAhDgJgQf/gBf6gCgfgHgggBgkgBgOg/gtgAgBf/fWgAgBf5gqf9f/gBgLgAgAf/e9gA
gGgagSgEfngTf8f+fcfVgBgGgdfsfee/gPf4f6gUf/f/f0gIgDgOfcf6fuhAgnhJfZgDfGgEgpf3d6f8gCgSf0fRgFf4iCfM
eogAgthMfyfKfugRgJf6gSgQgSf4gggLhDfegAf/gRgBgEgTgSgSgMfJgTgEf/gPgNhZgVf8gAgSgAf+g5f/hefzhmgThnd/
g1gIgBiTfkgMfygkgOf9hafyf/fNfjgMgYhRfifxf9gZgFgIiJgBgCgAgDgzgKgBgBgKfEgAgEf/gxf/gEf9f8fzf7f/fCgA
gok9kuhYftg7frePdaeHgpgCgBgvfogqjQjbhPijfIf7fjesh1gxiWfCiGkvkHhjeqhOc0hKi6eTeGfvfbe4fSc5h6fMjzgG
hAfwiDlIgQfIcpg3h+hpg7hKi2eAjBe1h9eYf7fZjOgTfcmPj4h0fQe8hnhQfPhugkgHg0eWfWgchmgyg0f/kjepgOgwhXe+
hPhAf/jdfle8e0iigVhbhNepf5cueThbg0i8dufLgEf0gth7jlf0hUgAhqhBifg+gAgfd/gAfygKkggae3flhPfZd5f/dbf+
kelajBi2ehj0duewgBfOgejof0ibargkiLiMiVl9eIf9gNdvlJfMjWgLiMkViXgNgegWgtmahxhaeVeNekf3fqbXjee+irgH
hOeuiTjrgvh8bDiFjKjlmGich/gjo2gThfcMgAecn+g4f5k4i0kBfpguj7jYcqiNinfEk9flfdhWhthJg5dBlYcTe7mZglgO
iMiuejkLejgygeqlgrmOiSeVfneAbxiMiHjqdphQeph/mymIjWf8gQfujRiohtp+fieCcOdQdzgJk3i+e1dQiWfteVgAdie5
i2kojXjCgjkpeabadzd2eqhke4iJdYfah8kThUiicse3e9eHkDfphufshdi4i7hjeehBd7kKf+fViigAebh1btfZkGeyizfw
gwgmibiKeuiqcaiamxjtjViQidi3lPhjg0dVdqfXmEiOgIkbj7isd6egj4iuaGkBiLf+jEd/erfkiphqisdyi3c5fslsgTgK
igjZeojAese2gumIi4jthce7eqevdggehnjQdkgjhHjSi9h8hFfofXcci3ilgVlPcreYd4fldof7jfi9fcbRgleSd3gBdbb/
h9k0iRjledh6gQfrecf2eIglf5h0esf3i4h6iFjLcSedepdhivfxhNfmiJg0gTg+gJhBe5jvfzckg/fIcbemcofuiue1iffl
hAgqiJiBiNg/eNhKidjzjxirg1gtkZijgcfQelenhohyeZigiKf7gafhhsjuX0ihlQgsh0fjf0fqgyg+ixf/iCdPf/lUg+fW
h3hzd2i2fJfie2mLhRjugTe9ejene6jsjyi1eUVViPhYj+jUhYfLjXcahHikiGjtfiflf5gOdXhkkIhzgKbOirg8eKgBdHdU
idjBiyg/f0fwdgdAfNe3coerf0dwckfPimf6hzjbeLechNdXg0hdhofriEiPgph3ghhdhDihe9dkhifwc3gXbEdiihediTfv
g8eLi5jkjChKgbiAhufUhbiPe/gifvgmecd2fmfWhQjugkilh1gagegEiNhbbljTnBgKg6fugcgdf8hoikgpi5c0fylChVfg
hdhOf9h/eJg2eJkpjXiagOdJgKgOffnDkyhcgMXag4hsk4i3iIeJj/fQiJiLjWiifugag2ggckfyjqhZgsdrivfzgFf/crfj
gCgHgIgCgAgEgBgAf1gAgBgHf+gCf9f0gHgBgEgJgAf/gAgBgCgAgAgAf/gFgCf7f+f/gAgJgCgAf0f8gBf5gAf5gAgBgRgD
ftf/gRgFf6fof/gIgAgBgAf/gAf/gEgIgDgAgAgAgBf/gBgHgAgEgAfxgBgAgAgGgBgLgBgBgAf/gIgFgEgBgJf7gOgEgMfz
gLgBf+gNf1gFf9gKgAgAgNf8gAf2gAgOgAgDf+f9f+gBgKgBgKf+gFf/gGgLgFgDgBgAf/gAgAgBgPgAgAf/gIf/f+gBfyf/
gTf7gKgHf8gJgKf9gHfbgAgVfxgBf3gUgFgDgMgBf/f/f9f9f5gCgPgCgGgJgMgofpf4gDgBf+gUfmgSf5f/f8frgDf+gigJ
fsf/gHf2f7fxfmf9f8gHgIf9f5gAgLfqgHf2gBgAgKf+f+gRgGgSf2gLgEgAgAgGgGhUgAf7gAgVgDgzgkgBgJf0htgDg7ey
hMf/f9g0ewgJfxgHgFgBhefkf/fvfngRgBgQf2fmf/gLgBgBg3gAgbgBgEg1gSgAgAf/fxf/f+gAgYgIf7gAgAf/f7gBfugB
gBj3iTkJgFgsfxfNesetfsg1g4hgfQfKhxf5h9iRfZgAgrgQgHhiiyghhHjAipkTfBeie2gXjCfQcIfwgAhHfccfgKfLoKe9
fygBiWluh6c1cLgVhBhEgig2gXgdhEg+g2ebfvf1hSg1gjivh0jsgKcYhyg7gHgkgbhZgLf/f2gNfnffiHf5jBfUhOhliWeu
iFg4gAkCfxgQd5iFf4gxhlebgFeierhDhGhPeifgf5hKhThikmf8gRf/gcgjilhFgEgYejf9fqf9jDgZfWfghFftfggAeCgA
njl9jlfaehlGdxeff/dAfwjJf5i6dHg+iji1hOmEfCfOftezkxiOlGgIj7khlHhPjNe2f6nDhAjPcScAe/fzfudfmAd9jaew
gUfpjqlsgwizbBkAl8mTnTgIjehXovfwiOckfdfHn+kKgtlxjRkmhZe2k/kXdjjmkAfDk1fQfhikjbhTj+cNj4a1fSl5gWhb
gamBe8hWfPhaeLoSmZlohufCgedXcUiAi2jEaPffgDkdnZloh8fniifqmJkDiKoofveld/dLdogpjYkNd+cbkWfJdkf/cUfL
kgjfjogLhvkLe3cBdFdUgchrcXijcyhDjfitiTmJgAfVeOdYlPdEh7g9kujci0hZfXe5eAjnfliQh/cue8eGdpdskSgKi8gY
gQfng7iLgDi7aZiRlvl9j/hZi9iwlig2gjctfBevkTjPiUloiajkfJe8hxk0YKj3j8gGk4dufKhHjghAikf2h5aze+lwgHgi
iUjJdui0eXfYdwmbj3kZifeGfpeGeSgBh7i8dhguf7j5ibh8icfVhrarhOjHhEmScWdLdkdtdWfhiBkCePZShNeVcLgBcvZE
i4j6jUd0hojAdWbicceKdJjWgiicbVgkj0h8hIjleafnenbBi1g6jZfAjbhEgzgxgkgbfsi6gwdqf1dIdYhNdCfuiLeojNga
hcd0hkiShLiAewfei5iKhch7iBgdjBg6f7gWeRclk7irhYhlisgRh8fcgRjqZPiTlIgdinfofAg3jhgpjEhoiragfvlrhPge
iphEezhreGg6b2j2i3jehLeHeafVf5jxjMhnfGUhiqiUjOiyiYehiXb6h6iihsjRehgBe2hyd4gfjwgsfxawgdfpdKf/crbp
ibkdiOgDcZg6fFdafUgMd8gUgDe3cEfgjEjEhJjXe/eYfbdvhMfdiPhSiIijg+gje5ghf6hkgAd2hZfxdkg6dleOhLgBjEgi
foeliWiLfkiDfig7iMesh/iJfyhGiLgogDd+eqeChIiagqjagcgOe7gQglhqdciIlegZidf/f+hbgFiEiliKjRccgXlbh1gB
hriPe+ieeChXcYlShgjBh4cQe5gUf5nZjKhYhRZEgFh7mQh8h0e7i6fsjOiWj5hgfZhpgCgwcLf6kximf+e6h6gtfjf/eJfi
gBgCgBf7gJgAf/gAf/gBf/gAf+f5gBgBgCf5gEf5f+gBgBgAf/f/f5gAgDf6gCf0f7f+gBgAf6gAgDgAf+f5gAgAgAgBf4f/
f9gAgEf/f2f/gAf9f6f/gBgAgBgAf/gFgBgAgBf/gAgAf/gAf/gAf/f+f2f/f/f/f8gBgAf/gAgCf/gFgCf/gHf+gDgBgGf8
gBgBf/gEgCgBf+f/f/gCgBf7gAf9gBgBgAf/f+f+gCgCgGgEgGf/gDgAgDgDgGgDf/f+f/f+f/gAgDgBgAf/gBf+f+gBf/gA
gBgHgBgif9f+f/gBfyf8gBgBf1gEf2fWgEgCgif7gAgAf/f/f/f9gDgAgEgOgMg2fzf1f/gBgJfpfmf2gBgEf+f3gCf/gWfu
enf/g7gLfyfHgJf9gDgHgAf/f/gAf/gHf8f7f+f9f+f8gFgJgDgPf/f0f9gCgBgAgJgygAgBgBgBgEgNgPf/gKgAg6gBgqfZ
guf/f/gYfogGf8gCgBf/g3f3f/f+f9gBgBgHf/f+f/gCgAgAgbgAgDf/f9gbf+f/gBf2f4f/f/gBgAgAf/gAgAgAgBgBfngA
f/gvgYg/f0gHf4f5fBe+gAgkgAg+f9gLgIgdiYhKf7f/f7gMgEf1hggNhRhZh2hQfjgHf3f6iLgEdBgBf5fRfwc0gEftk2f2
fDf/iLiqhCdAeUgGgwgkgjglfvgVgMhqgNekf/f0gngSgrhKhVjxgUeZg1gYfqf4g7h9gZfqgAgtgChCiDf7ihfliYgsiPdz
iYgof/j7eigsf8hIgVgXhPetgBeieYgtgagdf3fbgBgVf0gqirgBgAgAf3gphEgDgBgLevf7gCf7iSgEfqgHgff6fVgBeMf3
k1l1kchBh2mieJeJe5bge4hzfBj3eBhhi8jHiClgfvf8d4fklngikDhblcj/icfzg8eEdXmJg7h+eAa1fxeLfQd7kIgHjIek
e0f0i6kNhchHbCkqk6ldktg8kugKl+fljDb8fBdAmLkcjGkdjuh6gabRkrjbdqkhkEg8lCfHf4kzjnhyjvhzjVYGgfmDhcgA
hMkDczjAZ5jNeblGj/lDhrdrgDgdeshYihnKfAdndemXi2kBiKe/lHfvjXjxi8m5fkgKaFg8fGd9iKjBe3XJgze6eCgAdbfO
kYjsjyegjHj2eobvbCdPfXiFd/iEZxhFilhng2mUfHfoghdJkGb/j3hAkhiWhhgdhvfBd7iwh7jsfqayedcZeHcui/fLikfg
hNfNhciFhFg/gBhRj/k+hQh6izhzk+h8irgsfEeGlHlcihivijehezezkPjDWekUkAgSi7guebg/iegOjAgMhQY8fimXhGgY
gki5bqiNcngtb1jKh7kEiWc4gEbdfrhjhBixe9eWfxj4iRhjiAeoj6a2iDjphdl+cVdXdrf1dJfIiEhJdVVtg8c5aSgAbpYG
i0lEhXdLfvjAdwbwcBeteWhbf3hwb9e7hWi1gJjkebfqgdcyjJgqiSf9ihgzhtg7icfzfIiBhJfpgWbeeNf7czfvihfXiOg0
hXfzhnhUhsgXfKfWixi4hKhXgrgSlcgKh3gjfBcyjdkLinhqjCeMe0fdf+hsZXkRkjghhvgSdviYgejVjeh2ivbbfYlJg7gO
gLhDd9iHcmhjZAjxixjghcdoefePgClbiaf1hiSOjgiAiOh/ivegjVcoiqjmiaiAfQf9eff8d5fbhhgmgrYXgyeyevgBdJZO
gCjNjEehc8haeVeOgifHdRe4gMfYdPgnjkhfiZjifBgBerekipfsiOeRiVgsg1hHiRgHgZf+fLf8gPfJemgnepgriMgMjFgi
huevizi5gNi9gwfmh9eFhoj0hGfwgMfihpgqgoe6j0i+iNi7jtgjevgKfikQd7jplngyhcfXeYgcgxiTjSh+iXclf9kyigfq
gSg3e/h6dDgmaHlWhsivgua1f2gbhKo1jRfAhxZagThSk6h9iyeci3f2j5jHlGitgBhPgrhLcsfwlVhvg8d+gVgMfugAdpfn
f/gAf/gAgAgAgAgBgAf/f/gAgBgAgAf/gAgAgAgBgAf/f/gBgAgAgAgBgBgBgBf/gAgAf/gAf/gBgAgBgBf/f/gAgAgBgAgB
gAgAf/gAgAgBgAgAgAf/gAgAf/f/gAgAgAgAgBgBf/gBgAgAgAgAf/gBf/gBgBf/f/f/gBf/gBgBgAgAf/f/gAgAgBgAgAgA
gBf/gBgAgAf/f/gAgAgAgBgBgAf/gAf/gAgBgBgAgBgBf/gAf/gAgBgAgBf/gAgAgAgAgAgBgAgAf/gAgAgAgBgAgBgAf/gB
g4kxgvgPf3g+hyeMcLf9fZl2bkffZDgkgNgjinhXf3gOfTephAfnikagnvg6jBgUjBeOaXgMgqi4YxYbdlg1gBdcgsfliibM
a/f8mHj0gVYfc6gUgmgKgYlIgMgVjaeTisdKf/frhbhLgFjzgqlIerXygOiJfQgnfMenfqgBjofheuedf/kNefnEacf9fDmU
f3f/jIfymGfeibe7fNf8d2kNhemKhxcOf1f9ibp4rqftbMfReLj+eNgCejeuete9ltmTmbnCjclObCfthEoDeQn6hvgAo7hI
ldmQk0fEepl7j1hDgPepfHkPg3dwd9dpkQjmk4lhfagNdXd/n+d0jzi4mQjpkPhnhVetgWhJliiCdQgpgXiZfWb3nEfhlphv
aCfunilBi6gkeSiHgximoZl9gIh9jwhZiwdzf9fcmdkIgrmGmdkHkJdHgdjxd4kbd7crfCgIlafLeceNe4nDeXrjW/fSeJls
eAe1rcc+nUd1iTcWfAf4cVkjjDm6lJbGdsf3mYo2q3fcd4d9dal7dOgGfJeGevefs5mQllqIl9mxcce3i6qKcCm0nlgAn8sq
mHjqkChjdomZhngYgbbeiMiceqfLbMgkkPmBjYl0fHfabOdpogcpl5jjlEkZk4eIeRgghFk5hMi+gzeUfRf3crbykteTiriS
fUfHj8lKkUgtgZj8izlrkdjuiTj2gdjQmcd6fzeBk6mzfTlRkVjnkYe4hOkdaMjOadcMeygulefBeZdtefsMekoCYfejeOk4
abfPqscnkwcYiaYFfafwbJklkUmhxZdfZtfvj+mxxWfpcNZ/fBlye1hIfsdWexfhxglBlssQmanle3e6j6svbJpKp+gAp7um
k4heh5hHdkhIidhgjOa9j0g+fYfXY+grhKjYg4jVfAgHa5dMkLcokHjJjkkfkne/iTh9jqiHjXfogjhPeChVaMdXk1b7kzii
gmdohJjNj3hQh7iHfpgajYjPjQhUkxhTk1dzgBctkeiii6jwjxgpjriYfxlFcHivdudJfWgrlTejf9dXd0uAewp+ZVe7dtmJ
cgfLnjdIl9cki8dmfSf3b0ljlGmWxNe0ccfvlypou+fqcrb5eam+d1gJfndsfqfWw0mKpIqarBoLeleolatCdym6nvgBqLxW
keg3iAg6c5fvhLf8hRdnjffFgRhuetgAi5gVgwh0e2gPdweWjLdJgbhsj/jmkAfcj3hmiHi/jlffhOhffsiPcneSiFeKc1hm
eDeYhMgqkWiagsjOg2gNkVh6iXeOi2f+ixh6fydHjVjTkki+gxhUiuiGe4lCdchZfBd2fSggpIeJgHd+d9tBfdskXjfSernX
d9e8rMeYnHcLjrfnflf7cllek1oFqUftdyfzmpsDzefqd9ckfEm0e0gOf+dhfrfQ3GnknjqupFqSfofIj6uCc1o2pUgAq0t2
jphQiTeQfFfukGeRh2cVkKfAhzbZhsgwhOhfhAhpfNf5eVe5hsfXfiisiYhJgKeNjhg3iefggQeEgGjge6hbeVe8jqc4dLgz
eLdmgHeCjOiJfMiuhlf6ivg/gnf7ebewgcgLfofegCfakpgFgehSg8ghifi2eTiBfIeDfYggnseVf0fBd6ylfbvQXLfZeqpT
dFfGuCfdoMbrklf9frf+b4nGlqn4mJf/eJfxnRrnxvfffReufSl/ewgDfrdDfffnt1pCqVqUpqqcfrfPjYw8d5stmtf/tr1z
iIfRcVbffCdggLcBe/fhjNhee1beiCeievgpf6eHf4fBg5fGfefUdEgcfEdbetd6eCd0f0gZf7effMj7f8ewg/g6hfcoeVfG
f7fvdKewf/f4hVcxgieSgTfSggbXcXb9dofRg3izdCfAiAhCgPecgBgQfTgueifKfve+fphEopeGgUe9ei1Jft0TY/f7e+rm
e6fjvUf9qtbumWf/fVf7dEnblEq+g0f7e1frmDsm5wfMf4fvf1ome8gDf0eKeff94UqGpIuYtYukf5eyn+zPf/l4sOf/mF1m
jPiHiBichvkedvaqUGXhcliYQsh4UBgej1iPiBjye+gAX2aZjCYdk8X6jrikiKgOgwdcSAgxhehxdLZdbJdBeDaniugjjLXB
c6fzhgjIgngqdKkMjliEjkfXlThGjagFjJZne8cyiSjBjaiPiKhWZIa5jZhlUGjahwe8i1eWeSiZh4fNgviIhIfNe9i5gRhc
gKgrdciMgQiAbYidg4ixhGgDfdi7e2ezhFmuhHV+h9iCgxh5g1cUh5dogEhIf6h3XXcfc8g0eCeff2glbrc6fdbuctgBhWZf
mZkEk/fidgj2icaEhGcpfMkMY6esdgd6lFlyiDmpesgAcwbinOelnFhIj5mblTfyfnhaYgj5lTfBZZY5bDaKfMahh2bNm3eY
Z2fnjslMfNfshEiPivkFokiYmneol4d4nQdbgDfLllo1g4lcmGkcZmZvhdnEaqlTgugOebfhezfZhRgFd9fvlJdSgehkgmfm
iTghelkJgVfseMndjbj/gCd3f9fYevj+jIkUctbQizfVeTiojdcOe+fuice2g+jAfJhScAfQdCipinimezdzgMiYcTgBhAeR
lfpqjceOecjBhGejgkZEcUhLWed1f4dohSkxiunKdpfieNc6nFc+jzesiZiyhmlGhUgWgTh6f6gdaCbvchgZbsbkirYtjDdu
bZeRi7hfhxgXiCmMm+mxlriTnTeJkVYvklh8fYeGpKjJibj3k4hmbQePj2nLbmjekYhTgUazfIc7hseSg9fpi/dqhFiYgjf2
hRh/eLgtf4eEgfiIgef+hXfogFdxhIhYjtcOaydnhTi0aLfFiZiJZTeFiqhCf6e9glhxeefibaiJjLkGfbeihUkjbcgAjehg
jNayjSdmdljphXf0j7YtXzc+dEbKdLbTgKkbiziMegfGbcgPjHb5iqfRjOjKgHdIj5jQfTi3kBdIcLbEdUeTbxcykhaCmSeQ
ggeCghmgjjgslCiahWi4mkk7lYeyomfJkrdjfvdmjPkBhJhIi2hqffcNfGldbql8auf0fBeyc7cIfydIgzgXgvdVfbezd0hL
h1g3e0bagycrhaXsfqg7hgffgYeveBg4bDblfJc6iHfjW4VngDc1drfAhsgBiNcjeUivebe8aRgDiogKePekfqjUcGf/eObu
jXe0krZacxiQghh1lAZtfLe+fheSfiY+gBlKibiRdFfVeAd1k0c1iofpiLk9iMbNjjk3gleWkIc0fdd8gafmdAbSfbcnfuhB
hSeKhpgQkTfum/jLgvfVg/j8h6cxf3e7kEh1fRezkafRfBkRg8eckVd3f3nCbqj4dffId2f5fOeafjdAgLg1fOcqevd6d6i1
f8fgepRTg+Z3f+RcggiihEhIgKe1clkXcOYOhDa/hPfSXQWxd5fQfPdperfQknZpeajgfGgCapfQf7fHeufXdejbepgAdudb
jfemj2bHd6eojsgrk+bBgse7gjejfhcggah1fggodcfqhtdei6d+gxhTj1jEiRb/mJjSg1dphNdbhUgzfGgPfEc5fVbzhTiU
f9dwfgeXlHgrl6gmghgAiliHgLfBjrekjAg/e+fgiOiEiIhFe4fcgUg8dtk7cqibcxeUeCgTgYdse3eBeihZh9d5eHdzdVis
eDgofVVKg7ZJf9bUg9jmg3idgUeycMhofccgfmeIiPfxYpYqefetfOeue/e9l2ZYfYkEf+eSbYfzf4b0gxg2dtiwc0gAelc4
jVedhWbTesfwf8hklOeKisg6gteHgacjgNg5f/fqdVf3iUfbkffwgrhqhEiZhuaki5j1hPeNgydOiCgMfkgxg5d0eIcIfVij
gheNf1eyjAhNlgg4gJeqh5g+dZd7fufYhChzeih4fdf9hFgcfMewhvkKdgh0eaeWeLdlcHgefQdugwdwdzf1hAdbdzcfcwiV
dQgIeeX7iNXvhAehf8ipgwithWe+epgGekbOgpeDhae3duYae0fjdtfadyckk6aGgLkKgbhDc9fWhQb/jPe8b5iUdpf/ezeE
gofEgNbjdCdnf3f+hHfDiwkEjSc/gLeVeRiEfWdwdbhzf4eDjcfKgaf2g6gXgrbPhNiVfzetd/fbh3hNflfqeAeLc1dShkht
fVe1eKhAhriRl7egjLfqe+gvckfEbwcMfIkTgJfkeCgkhAf2eheghSgLcogCc6eTfFdvczgadOeQeNeyeAgdhgeqfNcTdGi/
dfgdg/aXkkUDjzfIgPjRhHi8hRe0fjhKf4cfgVexikfbdcZ0eDeFdzfJcfcsnYbpeQkBg/fZdAfpgqcBjEg5eniVdegAgOec
jKiaiyimkgjxdSfqb8arZwiOUGiycAhCg+jEgWkBdmfgdZedkbdHirc2iciWjLf0gCcjeyh4hOjCgmdodEfkdmfbj+iOiOcg
d8e7gki8h0f2fRh6kZiojNhliIiTjRg/izgiekebitivh7jQjEkqh0eZkajjg7i4h+f7hycmcshwisfVh2hyhRgDfsiaglg2
f/hrblgygPhehfgqhWi6f/gWd4f5gofHgpi5gRe2jkivizh0hDcjichNg6hagrh4dTYtg6hXcNc0gphFgrhthdZQfggAhohN
llhbjvf5f/jKcsY8dRbJb7jcZnf2bFfpjSkxiwkvbcf2boeAmEbDlQgPidmKjTkjercUdDl0hUhMb/bwd3gdcXd4k0ctmYcp
aoeEjvl6grd9b7jWk1kSlQf/lCdNikh0koa9e4eVmQm0jUmDkEjLeebKmRkrb9m5legCkDb6fOjvk0hEgXfijBgVgBkYgpf6
iYhXd+jhgtj1ebogjEiigpfOfbexf/jGiPnbdIiFh9jFjLltjlbIjYeJjRhXffm0becufzezctfIhWisdqf/ijeJcNgAg7Y2
iam+gkfhdXjPerdcfNcUbghnZFf3ehcEiRj+h5j5cjfFeOeWk1bTlbh1hkiPjDlgfpa9eJijhsifcha/fue/dSdpiwcfiCca
c2c7j2gbgtedc8g/hPjjjDhwkGd7iAfrjOheeYeQkBmvjIlMmpf4c5bykWjqbkjUlehLhBZvfRgRjKe8hogLhpe4hHithgfe
hYjDewh0fjiceHlDhajef8ewf8dlgVjIlGked3hHgciUePj9hsdzeQehjhg+e4iNgaeWfZeXepeRhkkId1fCjtgfa/gAi7iz
hndLizgfdDhniugWihbtYqf7d0d6fIdohlhriei0c2fUdTgkhvdJiZiciAiOgWjJfjh5e/jVifbHcUc5gOexfAeWjjeWk8fa
gQeig2lciGe3g1hahuewinjIi0fgkMeCiZc/eBfjjfmNgKhzj9fXe7fvhiiidnj2fYgpf7d7fDgCgsgAgrgOh8c3hHgdfGfy
hVhqe0dGgQhzfwcahFgDgzfse9d6d1i/hff0d9g3gxgVYZbsfdekejeUirf0fYc+dkf+fKgDeYgFithodzgZhzgccpgAfxe+
kDgDjqeVepg0gqiTjuddcJbjeHd/f+eLhSi1hTi1gWd4eIfNiefug/hejNiSi3gMgLiOgXfQh5cldjd/gZffhMfMf0dpg8f9
goeohcbAiYfIiNhPiPeqh2jbiBcmgucsjye+fhgTgJkzf6hQg9d2fGf/erldfsiDfIfyfdezfdfefmgNfmfohQdxgJeoejgY
g4ggfPXxgSfDfcWwhFhphDfOfVdtcSiTfYfTekgvg2gPZWZ7efdseJfahgf4guaidqg9fphed1ech3hjeMf+fnghdRgAe3ef
iBh8jaereRe2f0hhisd9eLdre5eMfdehhkiyfIhUdweBhDfjfig5gliOiJhThkd4iZisiGcjfnb8gTf4fMe5h+eGgHc6iIhH
g+eNfZd9iggPiJiKjVfShUhOhNgRg0cnepfDf+fkkGh3hDgThGdkgEhLfkgubDjJgkeMerfUfBeWfBfjdohtgxevfXd0dEgk
fpgVfqXcgyeYfZcof/hYgTfTfneMbxg2hUdsfcgKhOe9aDZFeceydReofNflgAZzfDhnfHhMebe/hIfKe9hdeMgegAgAfLdD
i6esf1eqeCe8flhYhbfmfHiDesetgVcjhPhKgmhKeCg3hufujugzeZhXhrgkhAd3g3i/iMgTgcfdgsgyfff6gRfLfddzhhg3
g5e8dzfSiLhti0jTgjdqhthDgueigVcniSgTexhfggiYfze4fQfPgshQfRh2baheeaeBdvf5fUede3fFefgpg4enfBehdbhe
eVgcgVZahCcqfjekgThOgtftfke4cKfcjVdAfig/hqf1b1a0enexdWfTfHfBhlaUfXizfbg0egfGkSeIf6hFeLgifogAfiff
gYfzh3d/emfFfnfwftdeixi4hHdkgVeXfwggfge9csevf0eoiEesfChagxd/gudKfchOhXfKfhfKfHgcesgNd6eKfjdRemhE
gNfIePfegzhkjFfpg9d6f8gWgGeleKajfohMg8h6b+eNgBfDficYfdf7fMeXdfevfBejetf0eNfcfhfZeTgRgNeKfpdXdjin
fKfrfbcrhqa0gAemgkhxhChlfse/edeSgRfLf+hFi1fpePbyeveNcveRfVePh+bOfYirgRfrevfrf3d4gye3e4fxhVgAf5fM
jYiEhij0iujXdYgedGfvcgh8Z3itdngLjSi+h+gkbYflfQgejQeHhggriTiSiMiifZcAeHjBiahNg/fHgQgyeWfyjkhnf1eL
e1eThXiThlfleRgLiDhSiMi1hnhgiFiOikgadhcOjJjFjhkMhRiSjReXi9jgf/j9g3hYiDc3bYiWguhLiUgPg8fXgejbh+gb
gYi1b1gifggdfth7hxkHg/hYatgTgngAg3jAgvh8jHiyiLhTgzapiYhGg1hNhXiWc6ZZhEhBcreagThigXfsg4YwfigAf0hv
ktgPjwjagdj/e+efbmeTdWlhagiocFfoh9iehTksatdzZHgkjTcDiIfvivk2jfj2f5ZheNkuhXf5fRfEeOlDevgfjSgZhzcp
d6eIjtjoiGfeaBhLkWi3jWiikVgrjRjii3e6epc7jRkij1lPiYinencYkfkyeWlFmggOj0aLfXjtjLiuiag2iVglgmluiYfy
hKi7d9kCfEibe9qKjJmrhHfDdLfvgcjeh7kvfoiiiLjonpmNj1asj3f0kTj5iWmcbFZwgcfLeCd4jfiJdrg3hYb1dAgBf7Zv
iUkdiEhzdwhseHfGd4fLe5iwcDe+etc/i1hqiijXe5dudChqhidqisd/h2hzjFjvd8ayeMlXgtexeId4eyg9fjejh+fXf6cX
dKeGjkf+iAfbcHhRj2fjjji8jwhnjXgKiWezdacQiOk9jXjEjtgmhjdMh0f0c1iTkJg7ibZ5fsiQiFhOibfbiEgYgulPh+ei
hijMdhiMfqh1ezlohwkSgjgffHeXfaiHjiksddjHhxipkYl1iRdoiXeNiZiigFkjfcbvfggIewfVitjsc/fshDefbmgAhqic
jBcBhbh6dRgWhyhMhNeJapfgeMeYereShliFiFhBeZdNcngeg1dlhqfhiBg5gniHfGgGe5jChmcTdTeRhBgogRewjQfCjNeV
fff+fUgLhzf0eXhIhgfag9f8icfJhBetjRbWc9c+hii5hQgvj4gUfGe9glivcojmhkhVgmeOfnhWfDhbgvgSiYeUg/iDfdfQ
h7htdlfDffice5d3hOhyhJfyfOePdHjIi/gkfQi8gpgTZjhdgpdEfWeuiBg1f9fTfJeWevfVfLfHjSirdJhJirfedfgAgLel
iPgki7gneyhBfHgIhyfFc9eCfwdtgMe6gUg6glg8dhdSedfehOfHg2hAiOgIgef1eag7gPgkg9eyfufsfcdkgDdohieZf9fY
g8fnfydmhue0gLish/eygYhZhCdne/d5iYdycifIifjigLfthEe7fdhefvg2dsiRfvf4f2fSfyfYfngRfxg+geeVgeepeTf+
gvgTgJZ9gvf7fGX6fff8gWd8e1eHcIiOinfSfxgrhAfRZ3fUe4dQe1fThkf0fRcLeSfse7iGfrfdjkhCeIf7f8fReYgBfieH
g2g9jHfxdMf5hOfzgYfMeChDeWd6gpe/hsgWgGi0dWeCe5e/hUgWhRg+iqfWgKe+g0hchYfGg8crgFgGfzekecemfoeMfqgM
gkd3ewfZhLfagrh8i0eXiFhafTeqfRdFgOeVe9gThLh6ftfDgTfvf8gUexhjdbise9fFeUfOe7fngjf5eigdgqeTfmfLeRgn
f0gBfFanf4fpfTcKfyg+gQfGfmfCclffhYeTfPhBhPflbccvfBe/d5fbgUfagwb+fJgzfkflfdfVjTgce8gugMgQfcf/fZfS
hfe+gCfHfif9f6gSgCeQfEhJfRe+hIfPhkgOgrf5dzdYgkfxhefyeug5h+fJf5e3exhxhYeogieUgsfxfbfbd8d/e8eDgFgo
gYfFeHe7g8hAhehejufkhqg+e5gDgIcWg3e0eaejgwf7fGfneweHf+g0gSfHcxgkgSe4e0fVfbfbfffyfhgbg9eUfgfsdqhQ
fYgIendYgIeAe0eNf3g9gKfQfqeqdlgFhCeheThghTfHcec9fieaelfWgdeyg+bkd/hVesfsfKfaiVgKfogyepfgfsgBfuez
gvfUe9fGeBfPcXegfbfIh3h2gNdfgXfCf6gIf4fefHfZfafHfre+dPhKhAehhAe0fOfkgpdyfAf+e5f2fSgLcEdIhEcpe3gm
gQf+gMeRgPgbhgfcfGe6ffezgNfeeDZofTgafzgFeVf2fVeqeSb1fQffene+eggFe/e/d/fJeKf2fpfKezgVgWecgCeLeJh4
f5gSfZd/gmdPfec4gRhEgthEe4fAd6cGfSfkf4gljffTeEcbfNe9dafdeneRgkakeKhffrhJfUebdTfEgYgZfReAgQgBfqeX
hmhBh1iYfPiVdyhRdOgFfNfrc0ikfIe/h7iSh5hucfeNgMgLgsgLhde/gihAhsi8gDeUeIjXiUd2f5erdTgsf1ggijfBeDeY
ezdPhZhuh9godveuhLe5inhuhReNfthSg8fUd0b3iuhpiEiciYgahcgfh/iXfZjKiWh+hyfLdHhSiyh6iXffhOf1hLi8h0fu
hIhzdXhkexhLfbjhhyjXgzgxaDgBgmhThbiqf/gwh8i3hJhLgpc6idgbjchRiuiIdcY8hghFbEdWh8i8fteNgJabfDgBfegd
jffUjhjtc4h/eTfza9ftf1jCc/ixcnfriag3ijjTagd/e7gKhdegjtfwi2k0ikj8fmageokOgPdMgmevfRlFhdhhhpgUfubs
eVc+i9jIiVfLZ+fWi5ftiwiHi2gChdjPh6dwdWdqi+lPhGjmhziWggeYjjgZfdjnlLhykRaAfAjIiKh7jRh4i4gthkkti+eR
gVjVesl4ejjde0osjFlehZfncig/hHj0i+kwd6ikh6kOnLlOi9cIi5goj1kCjemcbfVdhPgtdYftkviVgUguh/XieCf/hBdI
iXivhkjOeLh0exdidfdteVhieNgMf1fWjdigggfWbScOePgtjRfLiqe8h5iBiAiyeHZTdwkyhMfXe5fagajXftgNibhRd1d+
emeBi4hCiiexbdfViUfrjRijh5fhgkiUiccmd2d2h4g6jchtgVgqfOeaiTf0ezhrlwhPipcdfgiWi8iQiYgrhnfghOkdhgex
hoiUeijKexhYfPlQiakMghfxemfxeliYirkEeniDhVi7mQk5iqg1infjjqiugUlteJayftgSgbfTldjLeafZibcQeUgAhUft
hidIhbh/dMfvhxfxfKfdcNeWeUfigOgWgKgxgve0cOcCd4gIggfViCfzgOfufsiIfkfsgoihgodCetecg7fzgWfbi/f2iPe0
fdfOgLiPg3gFePffiUemhxf2iLgVhVgph4dbcOeggPiPgff5jadhfxfEgzf/eAkchehGg1e/fegWfqhkgehciBe4g9hPfifF
gYhTe+eMf/irgJbZg1g+gzfNfxf0blksivg+e9gUhygldDi+gjd7gpfhhAguffg2chd4fdf6gTfZkUhedZg4i5ece1gBgIfw
gSc1f4gVeagvgAfmf9gtdaf6e9eqgTf7h2hhgtgTfgdcfvgbg0ekgzf5hQfygrgheigggRedhfeueqflgNe2ehf0hueqfSfi
f8gGg8cvgufefQgsg4fCitg/g3eafmfEhQdMedczh0imgTgagJdxfIgUfQhZexiPgwf5gAfSgofwgRgvgAfnh2eFgygYe5f4
gjg1e/cif7hhflbTgeh1f9fFfofgdGhuidfRfnf8fTf0cfgmfXe7grfPhugYgVeNdvfifKgRf9fmjQgzejfihxfUeygBfxes
f4fSfmgqfefpiTfgfshMdUhKfaemgnfJiPhIgbhmdMe4fUfygCgPgTgkhCfwgSe7glgfgme9fefde0fvfpfDexd8geebgrfQ
gndBgyfif8f2fchGhIeQhpgDgwfldqd0gOfZd+e+fMgYgUeMeXe5fxfdf1iLewgffFfofxfSfPfbhAgVfrhjhgeRgSf1etgy
f5gle0bxfsgXe7cxgshWgUfNfefkdKfghIe+egfhhMfkcxgsfweJfUgQgifwgOdkeagdelflgAfciUgre1hCgUfCfCgAfMfe
f+gufZfLexetf+giexfYfQhjfCelgWfwh0g6gOfQgKeEf8gFd3fPf5f+hjflf4dlhugQgSdTgme/fsfqf8foc0eMeLdRf3gT
f8gufwhKgKfKgjgJgtejhcfxgDfLfMcGgTepgCehhdd+ftdGe0e+fhfxfPf5eSjDgfevfOfhfmfwgdfjfdhPhIe1gDf+fGg7
fQgsgPdzfhe2e7dtgqgtgWgHfMftfJdifpexfFdvgrfYeCetfxfIfffpfof1gZdPfFgSetfhfffofvf+e/gVd1enfNgBfbfR
fye+ecfKc6fSesdpfYewgchdgLdJfwfHg/gTfxc9eke7f2fDdleoflghg6e5fVemfXe/gefYepfxexfwfwfjbYdBhWcaeWgP
gXc1hIddfNg7hDe4dpfIgGgtfTfPeHZGeze6fgegfufUedeUeteSfGfEfGf0gAfxfWfPfMeud+f9gse6e1hng2eogKdbe3hH
f7gpe/dugNeIfVdKgigJgXgie5fPewdcgUfXfrd4hYfzcnehfwe6difEe5fXfVbPeOgufPgqfUedc6fEf6hUfpeFfZgBfped
ilgih7hQd/gscjeje5fxfidtf7hQeuevhrgghnfjZ6eOhwfbf5fVgCflgqevgch9g7dffTiNhie/hGeBddiOcvgrjJgScje1
gOc+hDh5hUgre8glgpb8iqhcggdqgdgygrdIcIdShAhRejgQgifse2h1g3hMfRgnjFh2hSenedgGhjh8iYgChPfohJknhzfw
iIiuehigdqgZeWlghti0gpf1bygfglhGiTh/gjgTiYi+g7hGiEcNjRfGigh4iHhwdtasg7e5bQfhimikf9e6hxYRecgBfyg0
kdeFjvhzenjTged6behNf7fXfaiUdBgHivh3i+grbaemfuf9g6d4iqb8hqjVgSgkerZlfSjLfifJgXffe7jMg5hDiwhmggcw
ele3iOjgiLfRZHg2i2fJjEhKhJgsfkkIixbXdYe9jRjlfRiLhbihfXg2h3hCcbjhiuhakSbLcsiMjliYj4gWiCgxhclkjGeH
hej+eRnTeXg+e9oaiLkQgTgdaQhYgVjAjhkceqiFf2j9mYkwjxfojzgCi2i2hEoOcQTvgFfNfoe1mYjUfOeQjcVaenf/fjc2
h1hif4htd8iRfYb4cGfof0grfXgifthPgvh1hkhGcwebejg9gwhEi5ehhsgwiAggfjYHf/jWhdgaglfkesiRgVg7jLhreDe9
fVgjibfthugAaagqjNeygmhnhaflf6jxhRerdwf3gYgSfQh+dxfwgPgGg4eDd0izkLg2ixdvhJhIivhIhgg7hngqghkrhueD
hrilfei7fFiYgUjfg4isgsf6d+hCekiOi7jYfogrg6hxl1i6h9gFiefXiijNgTlrffZYftgHhcgGhyiUe4guicaVfAgBg0fv
hCcLgXiPfWg9g2dCdze1deeofpeggBfrhKgUiVe5eOdOePgkf1fqhEfifkgGgff0fGfAgPhmfifBe3fbgDgTfmfWhxgigffA
f2cpfhgsgrf1dwf5i6fhiiglh0gShHhygocgcjd9hTgme9fejTejfWgWhKdrewjyhSgShIe7fyg2iLhihUf1iCfqgzhigEey
f3iCeje8f8i1gAeKgmiYgjfiexgAcejUjZh9faglf+gigBjmg9ffh/fyjAhwgUjKemdrfHgfgzfni8gkepg6jddweMgAgQfS
heeIgFgmd1e5gzeCdsgWd3fwffeSgJfwiohPghgseFdBefgSf5eqf4gWgaf7gQgQekf6figRgQgHeZfnf3e4fRfKg4e0d6e+
gNfEgce1f6fDeig4iWfjgegmggfXfHfChycweNfWisgHfrfTgBb/fyfxhGgJfBg8guglhAfAfjgBibhXfngdhXeQgqhCftfo
gBhFfldPgGgqfScNgBhvfoewfafoeWg/hxgmfReqgUgJdTi9gTe1hOf4hMhAhEf1fDe3epgZf0f6hFgaeZfghLeEezf/fufN
fFfSgVg0ewfOedeveZfpefgRfse5fvfRhtgYhFgZeUesfMgjd/fNfufFeJf7f7fAdNf9flffgoflftfjf0fVeOeOe4eWfjfh
gGe/gYfrfygDfqf7gZfXgVf1f+eJemdgfzcBfpgFhyfMgefLgEgCfDfjgDf4dCfThEf2gafrfLgDhrgKfuhvg2fhgSe6fSgF
f7hBeIc1fbhWfXd6grhVf7f0fCf4eRhCh6fef2eZhQgMeEgEgDe1e7fvgOgwgOe6eufpePhafte/hJgdfNgAfpc/fVgAfQgX
gsgYf1fHgyfpeleKegf5fZghf9e6f9ffgEgYghfjeqeafrfMf0flfkf5gYf+gFdae+fcgJgxfqflf1fof5fIdFd5hUdygZfz
gefRhPeafhfafehGihcUh+g7ezfJfGbfgVe1hOeAgge3gbdzfNeweHfWgbf+fdgMf1fHf+e2e1gUhlgZfnfhgXfFgHf5fogF
fqhVfBdjfjgHfed9gegSgbftfAf3fEeRgwfIe3dqgsfueHewf1etelfSe2fyf7ddewgGehfrfifoehgSfQh8f1eNfCgAflfT
f9eaexeldfeoeacxd1eEgEhVgDdteofehCgDgEeYfqfefBfWfLedfLfwgreVfRfOhbfQgWfOenf2etfifpfbaedBfyc0cbgC
gLe2hXgde8gagUe1dqeketgEgPfCfTZceseIdbcvf5eef0eWdIcwepeRfRffdIfBfRfdf6eqeQgRghfafDfjf0esgIeNfbgc
gAgmfFe/gEe7fHc/gdfogHgUeyffeke/h2fff1cghxf4ePfsfqeqekfafof/e3cFd7gTfjgIfKd9bsfff1fefedyewf/fkeW
hdfLgAgsfDf2dsdaegfcf8cqe8g0eQgGhjf3hcc6aBdvhPeyf2fShYdofjfWfAfLhFdGeWjKghe6hXezeXiLbig4hFgMcwfL
gMgDgNf6hOg/d3eYg3d8h6gdh4gAfHhZgDdNdicZhwghfFfIgHd+eMhteJggdUgNishfiIeyepgggwiRiEf+gbe0hLkViofe
htiafljhd2f4dgjdhIh2g/f4ewgEf5iGiZike5fYgqikgdgqhZdBiKfNhgiLhDh+d9axgpfBeZfXhUjOfseFhRYHeVgAfdhK
gcejgTh3ffizdSdUb4hAhNeUfChJeKhPhQhfhyibdFdZgJfYgRfZiYdohigHgjfUhQZqfrhYf+gKfsfofdhefShhiEiQgie2
fpfdh1jghngYZ5f1iidwjLgNhxhLgkkXiIccdUe2gefqhsiAf5gXfyhnfRgZcLfUjYhMk4d0f5iYiUhEjBgfh5gjgomjjCeS
gSiNfPmPfbiDgJj9i1h7hafpZXg7fMiykojwfBgEgXkClIi1jTfTjtgUkQjLfHnndbSUgQfKhVf1jKiGeff/h7VQfygAffe0
hFiNf8hofahDencicPf7gXfsfAg/fygkhcgih1hrekdgdEgrgresiHeIgJdtfhd3cmYYfrjRgzg1f6gJfai8fLhSi9iWeEfZ
fYfJhre1hKgZacghiteihGgyhWgAfEjvhxdxe3fTgOiTfdgufYfJgNg5gCfjclf6jNh8jPeBgiiAhohYiqgPhAfjgrkAise2
g+iheYkqfrhShOiVhTingKfSdQhNfBi/ipiffog5gdiGlUkah2g+izfyhziafsmod0XygYfcglfRgWiDfWfSiYaSfef/gNfR
h7gIgxiLd6fge4bQeGgJd9ezfOfIfZgmhig1hXg0eGeMeVfVhMgWhIfbfaerf9fbfIe5fEgzgAgZe/fpfWhGgRgPi7gxfbfb
fre9hQh5frfidgekf/dMhKfRhLfHfji8hFdMfafZhXgpe6fEf4dMgrfygAftdugph0hph6e8fziFgZhfhYfQhwe2g8gzg3fO
fYhGe8gXf0h1gAfcgliEffe+gBgdcTkNjLg4e9gQf2hgiCjjhsfdh8f8jHhtgfjseVdNfSf6hOgIh0hdeMfqiVd6gCf/fze0
gGe0fbhJeTf/fmcmeXfjesfteTfbe9gWhNgagkgifWd3d7fzg6fOgSfVfzeee3gJfjfcfVf+f7gEfAfqf4fOfEfQfffle8fr
fwfphEexfqe+eLgthpd4hQflgMgFhMf+gXdnePdFe8figLfRgId/fVgZgOf8eUg2gugyhMfQe2gohCgsghfyhbezgWgGgefa
gMgzdyeqfXhGfId9gyhDgPgCfPgYeOh8iPgKfMf3fwg5e9iFgYeehPf/gdhGgNgte5eJfRfNgJfqfdiKeRgdhodke1gAf1f7
f5e8fRgQdXfTfMeVd4fcd7gWgBfafGf/hVgehIfXfNeFfGf6edgPfvfRfPgMe2eKebfHfpdtf1ghfAf0gIfudCegeyeeeRfZ
f4dgiDeKfqfGfYgnfpfLg1fafafhfgd4fmeQfWdxgKgHfjfYgRe3fAfogTf1ejg/f5gDhAegf2gvhngggjfrgyfHf8fmgFfb
fyhEeteWfZhUfUelg5hDf5f5e0f/eTgvh0f1fPeRhFgseuhAglfZfwf7fCgqf3fUeyfUfBf8fjfTeKhTe/fJgTeLfAgAflgG
ggfmfme2fDfsgreOdzeSeifdfZfGdEfegTgdgteYgYfefBfyebeOf6eWfaf/g9e0fUfagNewgDgdeyf3fye8cSdkgKeCdgfm
gkewhKepfSgVeQflhcf0gFgJfSe3ejcNfleifPe3f8eMfPeieheRe+fXf3fVgCgbf/fhhHeSfOgMgwgnfUgBf9fMgPfdgGfj
fXhZgSfOfkghfjdzgkf2gffne7fvfieyglfvfqeYfzgcfdfwfxeTfDf2f6gefnd4eqgAfRf0fifKeUhYfMhPgaeSezgAfafs
fxf6fweXcpcHd6cDd7e/fZgmflc5cQfohFgzfud8fZf1fIfMeUejfjfTf2eLgwf/f8flgXfVeWgBfGfjfofYbNcIeVdHdHgB
gGe3iFghewgdfpfBc9eZfNh3gUecf0ZYe/dRfhe9gaenfse4evd8dwdwgLffexfkfUfsf+eheVgOhNfxfDhlftfUgLfbfnf/
fvgnd0elfwfifKbxgcf2gNgZe3fheiezhRfcfecrgKgDfNeof8e9fLftfkgaeacVebgQfWhpfXe9b6gef1gEfpd9ergBfreK
engKdTfLckZabsZ9e9g2g5atgRfggKhKgje4gtafeqd5d7eqdkfVfde2eQcddcbeg6aPfohHeWhIh4fmhXe1dDf6fteYcdgh
gseEiEeCglgddic/dtcteJffg9ffgHiSfUg8dyfNceeNfTc7eacFfGhhdkewd6dOg+hCh2fbfggUdwhVhyebe1fVgojchIex
f9hleUiVfHgdfIcOgfgMgmc5eDgBeUitjkhVeuczfzhZezf8gyfjjdgRfnhwfKi5d/YmgnejgZgFbshYfWd2i1a8e0gAeyf6
fsflhugTcvg7cYcSbagcgpd9eOiseVhShXhJhJeAfIdsfOfvdsfIgudeecfcewdNfbXye5hYfvg2gRfagRgPdTiZjJhze+fw
fse8h8hmhCfxZKgCgieTf7gGhqfYhQligXgbfuepd2eJhHgbeMeTfTfugFdXdMfOjDiEkpe+fbiugph0iafygZe6gnlIj2eF
gqiiecnFfzh1gcffhUhRgJeDZxhNdzjCjsjKe4e1erioj6jYjlgRlpgIiFjDeQoOePUDgkfliFfhe1hTfjfAk3UrgWf/e9fj
gDhTeZgUeyd2dhbnb4f4gYdLeqhoewgphDgJg8dLgGf7fffwc5ezfFdOfFdieQeoeLXde8gsf0g2gHfogrgEelhDiahTdAgF
f0d3hsiKg+ffZ5gTg6eefbflhogzgTkagddffme4gEeuhSfkfWeBepfngnb0d2fYgtiFj4eKfsiVf5hhiCe8gfe2gxjjjLee
gWiPfEkSf4hrgVdFhShNgieadYhAeAjOisiXfDfFgHiPjlhsiLf/jyfmiiihdZmRb/WhgZfGhWfMdwhkfHfEjLZmgEgBfNd+
fyd5fPgqdlcacobXdzfkeucNfRgofTgkhUfygsd5fEfsfUfcdHfLfudbe9eqfSeCc3ccfEfSfBgxfjf/gMeRdeggiJgsc0f+
fweJhbgygJfWbtfPeeetfqfJhHgDgQizf5e1gvf7f0ddhIfef3cheEfDhRdScpfSfUhii4effUhnf0hfhae3gKfEgtgph+ez
ftg8cUgxfShvgbcihMg4gZe3eEgvd3gyhQhue5eMfxhuhXfmh2f8i2fugpiOeyj/dAcUgCeYg3eDdohbfLfDiFczfugAfRfR
f1eLdbgHfXd3eYbFdgfTejd4fggQefgehKgQg2ccgKf4fKfYdWeUfHeAduexfXfSeIegfPdve8g5fKgIgeeiccfUfWfofqf7
gBd6hlfpgMfedffNf9ekgAf5gwfTgigtfueYfZdTdnetgaeRdDdsdsekg8cvfqelf6hFiIeifFhSgthihBfvgje/g2fkhYe6
fKhBeXekfeh8gMclhRgQgOfDezgZb9f+g2g/fVdse0hadLf/hQfxg8fsf6iAePhodUePgHfSgRf/c4hafHe7hRdPfkgAfOe8
fgclf2fudMeAdlbTd2fldtdzfofZdKghf9gCgudVgPeze8fFdmfBfpdwfbf+emefg4e7fVfaeMgie/gGgndcbZe0eAfTepf/
gAeniBesfofZeUf7fweufXdggOfUhje3fZdpfbb+doeTf7e9fWcSdhe1hDe5dleLgDgwhsekfGg6fnhgglgXgKfYgxfCg3fC
fKgydUeffVhlgDb/g3fZgOfme8gLdYeViSgofLb1gVg7dXduggf0f6ftfKhkeIfXd3ffgEf1gTfQbchSfSeZhwcyfTgAfmfS
e/c2dYeoeheTeGb2eafPdjdygCfAemgfhFgUgUbtfLelfSfOeLeYfrdsewfWgFeledfcfLdCd3gafNgPg2d3bedZgke7fRf+
gAfXhrdRfjfmeafZgcd/esd4ggefiWcqfXdsfCceeOdRf0dberdNdbe3hOgHeBeLfjgVhLeZfRggfehPgef2gResgxeYgafV
ekggddekfMhdgFb8g1fFgIgDfLgKeCd0e2gEfdbSfZgjdhd3gFfWfefze0hfd3eWejgngAd8f/fcdBhbe8fwg8c6fGgAfhfW
fRc7bCewcpdtd5caeoeleAfHfXdldEgFgDgZgPckf7coe3fJfRd2hQeIfdeLgKefdvhNfib9dXgffCgKg4eibBcAfBdjfWf/
gJg3hycrfKf+ehfbeWd4ejc8gCegiMZmeub9eJeffqdQfpcAdbdFdWemgpdDend1dkf9gUefesgcf3g3fshUeXeUgqdsf4fq
fPgbebeafNhLgGaggle7gHgEfKf5ebcMfAfXflbhe/gPdWdMfqfQeQfZdFhEdVcddChegieZfVfca/hCfYfjhIbQehgAfleg
gWjXhThlfhkEf9fdgofuiAinguhqhafViJg7gGkOgQctgBf7ftgSfei5gziJhNhWg8fngpkUhKd1fBfYd2gdf9eygbhojWhA
goemiFjVffgOfvi5j8hkheiEghdRi+hkficec0fbiYkFfWhYg1icj4gRj3g2eWi2ixgxhTgMf7grg0fLdahBhFehhAfmf1g/
f8gVehf1g4hWerjFgShqgig9gwfwbPhliLeQhlfak7eqifhOg4eOfOd8hwgmcvhGe1hKgCfqcQgxiciTg7e+gOh8fRf/glgL
ePhUf/iGj2gojmjMgmfCiviRgVhqhKhMgVihgdgycPfUcrh8iSfog+ichPhghVfFdKgaiLgOg9gUhGhZfcg7e4gEgkgaiNfS
geexfThzgZgVhAhmieh3fzh9hBgGgSiXgZcReZdfhuiphchkgjhtizirjohpgJhhhJfLf0fYf6gxh/e6fqcvgve8gVfRflgo
gzf0fRgrhvgWicf3fbiYg1g8hOgpb2g9fde0fmfsh9gUfyg4gNhBf9gogrgNfofvfPfqfKeRbIifgEiJg6hJgrgteOf/gugh
hMiSi2gJdbgRePf/glhHdzfLd1h0ewgsiyg+hAgxf0dBfPfNg7god5gahDhPgchQhjgwgoiKhTejgVfxgcfPhjiwe/jPhcfl
g2d5gLiNiHe5Wkich7fFfxYEeyeokCgMgqbEdSfShGh5gAiwiTiOgNiHcwjVe/i/gngxhHhOhHf0f0gThJgahLgZfei+hCgU
d4hffZhHfvcke2mdhHj8gBeigAgffBePhagvhRescngNgmh5higMgOfihIhciqgzf4gAiUg6ewhXhAg9fBgYhfbpflgAeyf8
g0hhfOggjEg0hXhCfwgMihhQgggieohNgqhpg8iudEfBglhMg4gYfoifg2hOg8g3gPffgmhYhefcgjfcfngndLehhLiNh7hI
grczfghbgxgVh9emgrhshOiDh/h+h1hkfxgPfYeCgthRfyhnhLhMhcfrhYfdgigfhlfog4flfufuhHfWfRfrgTeXfYhIfxhM
g8fne1gwgPfagEhRfZhxhKhJh0gne5gKhwf0fnfkengKgDgTf9e0g3f2gdgQeJgpeSf6fofCamgxgUh+fwflgzgDevgBhRgE
g3hqiBgjfSe9fJefgogpdveHcRgwdrg0hehphMgqdFfVeUfcg9gjeYf4jJhGfJgzikgUe3ilgOfze9gdfYfIhLj9fKjihqfU
g3fMgdhaicewTWiShkeRe6YOfmeXiUfihAdBeEg7edgwfvjDgpgLe9h0f9iycHiQiagnhTghgSfcffg8itgmgyg8fIkzgqfy
dpiYfJgkfob5fogghTj1frcEe8g6iGdlgzg+g6eaebgMgKh0hRgdhhfcg+hikWhWfQe6iVfgfsfqjJfRfhgygmYCfggBdde8
gojMgKgGeUgEfSe6ere4gnhIfUe7eFgsideHhcg4ddeZgvfMfTfrgyhlgpgVgtf3jOfuguh0gcfuhRgUg2hmdTgJhMgPiMg3
gdgmf8gcf+hDhMf1hwgOhihPgxhoiug1f3hegfjSgpfsf8hVhLgEgpgWfmieb4gahAfagTfJfWfyfyghgZhBftfQfJgzfxgd
gNgDe6g6f6gVhZiYgbhlgxhXgxgagcgggQgGf9emfigigzghgIfwfgdrhShBdjgxeAgAgbfSfrgvfHgHfrdZfHglfpgAgEc8
g2jOjOgVeffQhDdvgHgbeydRdigxeZgzhGhygbgNcXeyexeoiQfkfWfqgOjCgxfjiifJeiguf2fgd9f3fQfngalEfvjbi2fR
gJc8iFh8h3d8W1hbf0eogEa1f7fEe6f2gGcnhNhFejg1gJjegiesekhUgYe+dhg3gLg2hcgpfvfnf4gZjbgzhVgFfnhwgmfN
dviFfuhJgMdBgHevhRjQfmaWeihTf5f1gshHg6fOgBhCg6gEhshEjGf3g4hijtgdgVedgyfgf7gqjffXf4hdgwZofhgAbWgi
frhlgyfvfhjZcYdLeXfWgVhYgifLdlfyhdfGghfzdOevfbfqevf+g3fqhCffhReEhEfQgUi+ffgNg8hQgihbeBgUhyfThug3
f/gUgjibgrg0g4hefzfPhbgNhreigff7fugNeHexgihcgagThhhOfMg2hIf0coglf9flg5fgfTf2f8gZgbgngee7e6gDfEf8
gugDedgpgdhNhBjqgBgwgfgugSgfgZhQh/f6fjeNgVgIhDgefzgFgrdygxguc3hvfQf3fvhBguhphgfVfyeIfTgdf6gBgBdm
gxgTgSgggZgJgNdvhTe9ebbzfJgGebg8gihHhrfMd8fBf0fwgiekiGfsg5iRile+hBereogCdNgReHfufSe2dkhBf8i5e5fs
fdggiVfOhydcY7gyiMeGhofchkfxhxfqgZdlfQfrhBh2goiCf1eyfhg2engMe+fxf/hDhmfsgNfqhUg/jngejcfpgGgbhpfA
e1jJfsgXgDdGgcfQhUiRfcdFfGhVfMgkfbgWhOgSgbgjfpgJizglhrfzhDhbh/gygbeFfMg4f3gLf+gxf9gqgvbyfWgAeWgE
dchgesfyfwf9ficGgme9e4gtggfRcXgHgxejfzd+dQgqejfLfXeOflgWfzhPhRgGghfvhjhtdigjfWgvfChad9fehRewhng3
fthThpfnf0gghCghgNeZekfdhGftiGgvgSgufMdpeMf0eUg9gPeRejgJfsgQdDgvfefgg6fNeffjg/gGgZgRhwfue3gXe7fS
g+gjeTj6gnhVh1gngRgkgCf3gggSfaiPfmhIfLeWgkf4iCgsgkgwhDfygXgSdyihf2fmf1hHhpgbjJevfoeBgAdvgJgAe+fJ
iuhwiZf/dcghgNeug3fjfpgegNhHfDfkgDg+gmgqgCfvgqfoiYfwh/hGhbgzh4gThTfbg4hagre6gpfhexfnhNhbfYgSgPf9
hBdlgzijhwgcRyiKfQe7gVd/btgAiMgdgacDgGgJh4hegniHgUjHhOfweNjifphkimhehQf9fwgzfDfidugfi0fthHjGhbg+
fAhBhBgifqeXenhphFhfgRe1fnfNdskRhYgZg6ghmDfqlni9ibebiLgAgdhAg0iMe6gSg1epe9f/kcgdhFfofrhifxgAgHeX
iGi/hyiOichkgyhOhSfuiZixgffvg0fpfhglgBgycIeahwgAgjfDf7hkgthXhlg8aof7hmjGgVd1f/fDfKhcdPehhodpiOhT
gqfKgbh6gZf+h+gAgjh8hahXgxfskJgQgqdpdwhhh6ikimg4f0gphPiThWg9eZgzfsfYfne9efgsg8fQe+cXgtezhlgSfXh5
ipfZezhBhRgefNiMfgeLg5hFgYfbc8hnglfXgNgIhjfOgzg9fpeAfgeOgdfQaEhFfVgoeeeAacgXheh0h3gKgifye5gAgKe8
hmhTiDgReCe4e2fVgNg3eaeldDhkd4gVhSgMgse1gme+fefhgufbgfgHgThLhmgCigfyfwhjgNgFfxgYfnf3gsjRdthVgsfW
gwfhhUfohzfoTFhXhheKfhYHerffiUgEhCdmfXfchnfBfhicg4ede2hDf7hsfDgzhXhnhXgkgYf2f/gshjhZicgUgLkthff5
diiKfPgUfZc8eqgYhbirfoX9fEgZfMgcighYgqgMeWgcjXhCiMgGiCe7hOhTkXhje8fchYgYfsgkkof5fwgnglcbfZgAfTfu
gbiNh8f/fxjDelfgfRfEhIhkf7fcf/fyhcgNhEhLcmetgrgKg4gIgLgjgMg+eqhSgVgZghjRg4g6gbgFfOgddaexhWdvg2g0
f+fHf4htgphPhFevhkg6gkhihMflg3fxgegwdqdlhPfUeYhLgIgIhHfggbghdmhThdfmgHfdfegdgRf/fngwgOe8gWhbf8gg
hIfqfOgwgkgygMh3f3fJglgvgQfeelg8grf/f7fydsfmg2f5f8e5fvc3gxf8bPhNdWf8figufPfShyg3gBewgbf3fif/gUe8
gTjkjagoeUd3f7eXgVf9eUdad+hOdvgRg+gYg3eggAeVf+fvhmgOf6gVf6iIiAdgiJdwfJijf4f1e2gLgefhfgkXfAidiofN
gXgLhahJhMeMTlfegMedfmaKfWgWg+gIgHeZgke0fJeogfifhmfBeKgvg8hWa8hJfnhKhRgdfnf5gIg5i8hrhwgjgWjwhVfE
d7imf7gifrc9fHcyhii7fgYberhFgaheiwhTglfrexhUhQgdiJgcjofPhdhjkNh8fPephRfegCfJlPgJfff5haW4fXf/ddgs
gLi4gkfNcDiCe3dYe9fPftgyfSeHf/fyhYfvgqgbfSfagVfQfmfWiOerhShJg/fihXfohPiZfrgzf8hNftgPhDeYfedyimgi
fmhTgZi6gnhUhDfSe6gNg3gVgpfTf9gBfMh6f+ePd8hIe0hIeAg3fpfAg8edb5gMgtf+gEfFfngGf9f0fSg6g8fTf7f/fwf+
hdfgdThBgRh1gnhHgbfqgNg8f4fwfWgihLgffifegFgaiGg6gcfof4dcfPfpb0hRekgLfpg9gufugxfwgZb2f+gFgSgAgCdb
fXgKiIg+ePfme+dhgXeeenb9fBhfc1gBfqf/gqf+e/dqeWflg8fqgugFh2kmjYefgwdie5gJe9gdd+gqgQfBe9jLhkiyh6fk
gAedidhUhfdxYHfNi2eSfNcrgKf/i8ewgobtgLfhdvfVf+i1gpfQekgwhJhWe2fugLhPg0gMfTgHgNhSjvhKiBgsgnghhUev
eiikfciNftdifweEhoi5fdaoemhReNgNg4gVgxfXhWhtf/g0hygkkdf9gVhsjchngMd1eqfIgWgXi5gSfZfyhZaHfkgAc7hR
e6g5ecgGd5e2dad3fMewfkhEgWfPeAfhglfyf3drfTfxfdfve5eudifhfhiVhQfngFfshHgGdFghelgagufLeKeNg2eTjJgg
fjfZhRgOgShWgtf4goeRdkfrgqeigXgEfRgPeseYeafSdeiAg/e/ene8hDgicsdofBfxgCfYf5f6gEg1gQgihbeKfwgLfhfV
g5gVeliwgehmhZd4gof6f9gofjf3eLi5gfgpfWehgogVhrhof3gGghe6f4fwdih1e/fxfLg/h2fniqfbgDdofoddgUgAd5fX
gAgAgAgAgBgAgAgBgBgAgBgAgBgBf/f/gAgAgBgBgAf/gBgAgBgAgBf/gBgBf/gBf/gAgBgBgAf/gAf/gAgBgAgAgAgAf/f/
gAf/gAgAgBgBf/gBgBgAf/gAf/gBgBgAf/f/gBf/gBgAgBgAgAgAgBgAgBf/f/gAf/gBgBgBgAgAgBgBgAgAf/f/gAf/gAgB
f/gBgAgBgAgAgAgAgBgAgAgBf/gBgBf/gBgBgAgAgBgAgAgAf/gBgAgBgAgAf/gAgAgAgAgAf/gAgAgAf/f/gAgAgAgAgAgA
gAf/gBgAgBgAf/gAf/f/gAgAgAgBgBgBgAgBgAgAgAgAgAf/f/gAgBf/gAf/gAgAgBgBgAf/gAgBgBgBgAgAgBgAf/gBf/gB
f/gBgAgAgAgBgBgAgAf/gAgBf/gBgBf/gAgAgAgBf/gAgBf/gBgAgAgAf/f/gBgAgBgAf/gAf/gAf/gAf/gAgAgAgAgAgBgA
gBgBgBgAgAf/gAgBgBgBgBgBgBgBgAgBgAgAf/gBf/gBf/gBgAgAf/gAf/gBgAgAf/gAgAgAgAf/f/gBgBgBgAgAgBf/f/gB
iIinhPf5epfHeJe4gegyfAfpfAg7ebgHgfgtgwhQgceYgDffhMfniOgLgChkiGeUfwf2hQjee1fugwgQgFgWfPfycsfphRfj
g5dBhGgvg4gISzgWf5fFghbPcEfMgtgKgZc7d2eKgAeVggiEglgqfrf7cChGc9hVgJhhhAfpgpgigygwf1gvirgBhKjfhegb
e/hcgggxe6ere2hogwgyfxdVfbfpeFjWifgygofymVgYlokCiifYjEfTgIhXiIi6fIgCgmhTfgf3kWf8gdgFg+gMe0gBf6et
hEh5hFgWfEhQeqfahDfgiEiyhEe3gpfMglgzgBhNe0bSgUgHfle4fwgkgChfhDhlcsgpgIi6gIf7hLfXfohOXadXgybviCgo
gbd9gohSg+g6hVe+fbd2gTgWfegWghe+fofWc4fghwgMhDh0g3f2gkghcrh9fQh7hAfUfSfBfigQfyfMe7dMg4eVhNgtffgr
iJfQfchBgLg+f2hifSdngdgSftfNdPg/g0fdfwgUiffFiNhnfZeJetdchjfaYWhJeWf5d8d2e7f5h1hggNgDggfhfXgBfSeK
g2h/iLgidFd2gvewfhhQeyendzhheHgSfng6gWetfUfIgCfef+fhhgf3eMjaiWdahugxf5jDffgAgVfog3gAe7hwgYg3gBfd
gfeUhegWhJe/T5fDhkdbfbbOflfXhlftgdcVhNe9gMeEfUh2gkcleIgifZgzc3ewhBhOgxf5gAgTgohRiRgSiEgYgwlIhyfN
eOiZgIhBfFdxe4c0hbhkfpZWewgjdZheh1hagbgChVhQkSg0iygXi3fmgjh7kHitexe3gXhdgAgTkFgVfffThkbBfdgAeqgD
gXibgIfydresemeRffe8gfhUgbfUhbfngrgBf2fIdreJgVfgfpgAhYfMgGjBgDhSf6gHg+h9gYg7gpgjgKfsdVdxghciiDgU
fuddgxhohKhihQeNfhe5fShNgOejfffagFfqdFc+gdeeeth9hCgCf5eiezerc2fAgsf9fqfKf0gQfYgTf8fmgielgphgf6fj
hNfLfWgXghhzgkglf6eYgBgKf2fGd4hIiagGfZgogUgFjDgfgVfNfddwhcf4ZjhseLgQfAfdgufahngUf7fVgufpfwgAfbeG
gXgchlhHdmeHf6dhf2f/e3dZeliNa3gYctgCgne5eteFfIf9g1fQflgDe2irhIdwhWfre7fgfAgAfogghJfXd5iCgDiHgQfv
gKf8iohQhvdsYWd9hEfDgDcleFguiJfxgKbQf6hpeggtgaiHhPfceChMf8gDdZgSfGhQgugAfigYg7h3kGhmhngehIhmhae3
eFjLfmg5fJeBfvcbhmhwfqZyelg7e6hLflhpgIe9i7h7ftfmiTgXixfjg6iDjqiogXexgPiSgcghkKgffchHhdaUfGgBfMhT
fDhPg/gTdXdHeQdve0e9gbg3gQezeHfnfzgJgMd4f7fHfuf4gCe3gmesfejEhGfLd3fihMfgeTgvfTgxgjexfJcxeXdXh1gR
fRdLhJhTg9hkgwfPf8dMe+fwfJe5gEfhfdjTfDevgug+eoiPgcfId8eJgVfzcAeCemf7f+e4gAgMe9gmgMgKggd9ghgDf2fM
hAgweDgdgbiag9c8gde2fwgJfXfMclgXgegYfCfBhPgOg9gPgBgRfrfGfFf2bBiXeDf0fLf1hweRhyfjgGdvhme7gNf/fOek
gAgBgAgAgBf/gAgBgBgAgBgAgAgBgAgBgBgBgBgAgAf/f/gAgBgAf/gBgBf/gAgAf/f/gBgAf/gAgAf/gAf/gAf/gAgAgBf/
f/f/f/gAgBgAf/gAgBgAgAf/gBgAgAgAgAf/gAgAgAf/f/gAgAgBf/gAgBf/gAf/gAgAgAgAgBgBgAgAf/gBgAgBgBgAgBgA
gBf/gBgAf/gBgAf/gAgBgBgAf/gAgAgBgBf/gAf/f/gAf/f/gBf/gBgAgAgAgAgBgBgBgAgBf/f/gAf/gAf/gAgAgBf/gAgB
f/gAgAf/gAgAf/gAgBgAgBf/f/gAf/f/f/gBgBgAgBgAgBgAgAf/gAgAf/f/gAgBgBgAgAf/f/f/gBgAf/gAgAgBgAgAgAgA
gAgBgBgBf/gAgAgBgBgAf/gAgAgAgAf/f/gBgAf/f/gAgBgAf/gAf/f/gAf/gAgBgBgAgAgAgBgBgBgBgAf/gAgAgAgAgAf/
gBf/gAgAf/gAgBgAgAgBgAgAgAgAgAgBf/gBgAf/gAgAgAgBgAgBgAgBgAgBgAgBgAgAgAgAgAgAgAgAgAf/f/gAgAgAf/gB
gAgAgAgAgBgAgBf/gAgAf/gAf/gBf/gAf/f/gAgBgAf/gBf/f/f/gAgAgBgAf/gBgAf/gAgBgAgAgAf/f/gAf/f/gBgAgAgA
gBgAgBgAf/f/gBf/gBf/gBgAgAf/f/f/gBgBf/gAf/gBgAgAgAgBgAgAgBgBf/gAf/f/gAgBgBf/gAgBgAgAf/f/gBgBgAgA
f/gAgAf/gAgAf/f/f/gBgBf/gBgBgAf/f/gAf/gAgAgAgBgAgBgAgAgAgBgBgBf/gBgAgBf/f/gBgBgBf/gAgAgAf/f/f/gB
f/f/gBf/gAgBgAgBgBf/gAgAf/gAgAf/gAf/gBgAgAf/gAgBgAgBgAgAf/f/gBgAgAgBgAgBf/f/f/gBf/gBgAgAf/gAf/gB
gAgBf/gAgAgBf/gAgAf/gAgAgAgAgBgAf/f/gBgBgBgAgAgBf/gAf/f/f/f/gAgAf/gAf/f/f/f/gAgBgBgAf/f/f/gAgAgA
gAgBgBgAf/gAgBgBgBgBgAgBf/gBgBgBgBgAf/gAgBgBgAgAf/gAgAgBgBgAf/gBgAf/gAgAgAgAgAgAgAgAgAgAgAgAgAgB
hDi1fOgdfndme9dkf+gkfofIdphSemgnghgwgneVfre/fegIe1gBifgpg7ibiuf7hFhDhdhIfPgRiPfnhEgPfHeXfQfAgVfP
gydahyfdgyfYU6eHgjcCeqbmdIfthsgegWhSfZf7fIeqgdiQfPcKewfkc8hQbceXhahug6f5hShLgBhFhCgCi0fchVj+iVfa
d/iYfqhcelfnesfWg2f+f3dJfpgEeBiUi9hQgKfKkXg2iCjIiqgYj8fih8hpipjQgDgQghhQfyh4i/gqfqeYiXe0fBgAfrgI
gSimhDgEc4fpcreSgGfyhghohkehg/fTgmgigFgdd1dyfKgLeZgJiMfigciGgLh/efhBhBibfIgQiMf2fkgSascShRcyhggJ
gBfbgOhVhViCg4e0gteSecfpezeyhmfbgFfueLe9gsfBgjijgwgDfhfbf2fDb2hAhKfsfGfEfsgSfxgHf+ejgSe6g1hYfsfX
h1fletglf6h1gQiPfWdkf3fffqe2ehg9ggf3fGf9hRgDjQhqf5e/fdfjhnfkYaiHeBgceZeagYe3hKhUfqf1hpfRfcgAfeel
gvfbf/gveLe/fXeQfEfdf5eReuhBciggf/g6gieqeldgf1gOf+eFiMgbfpiggidphNfqfigMd7gtguf0g/f8dygVgGhIgrfW
gqg8ige3hIeFXvctgxeme0dwfAgAhZgzgQbTgmf7ggfMgUg8hPeifWgcgIf1d0cDfxhYhFf9gCg6g+h0jggliIgChjhiiJeu
dMi0gShKenelfceHhJhpf4aafEgxf8iwhbhhgNfsjjh9gGgcjLf6jyfvfiiHjsh9gVfmfJgmgVfohxgkfRgHidb+fDgAgDhH
fXfUgBgKbdcSdEdge8d4hIg+gVeyfpfpepfvgWcDe8dhfuf9gafffZeqgNibhJg5eCf6hVg7epgvgDgSgQe7bnbhgOc1hGgT
ffgHhDgghMhcgndWgbe8fSe1f2e1e/flfzh7gIcVegfGethtd8cbeSd0gVfZdAekhOgIfyepf0ggfZgvgegwgPdtg0fzgNfA
f6gxc6gxf9iJg6ccfoduf6fwfPe7c6gBgogVenfIhRgZi5eIf/gGfIe7gbf2bFh6eFgCedg/hye2gYgEf6gRiEe6gDgAfPeU
gAf/f/f/gBgBgBgBf/gAf/f/gBgBgBf/gBf/f/gBgAgAf/gAgAgAgBgAgBgAf/gAgAgBgAgAgAgBgBgAgBf/f/gBf/gAgAgB
gAgAgBgAf/gAgBgAgBgBgAgBgAgBgAgAgAf/gAf/gAgBgAf/gBgBgAgAgAgBf/f/f/gAgAf/gAf/gAf/gBgBgBgBgAf/gAgA
gAgAgBgAgBgAf/f/gAgAgAf/gAf/gAgBgAf/gAgAgAgAgAgBgAgBgAf/f/gAgBf/gAgBgAgAgAgAgAgBgAf/gAgAgBgAgBgB
gAf/f/gAf/gAgAgAgBgBgBf/gAgBf/gAf/gAgAgAgBf/gBf/gAgBgBgBgAf/gBgAf/f/gAgBf/gAgAgBgBgBgAf/f/gAf/f/
gAf/gAgBgBf/f/gAf/gBgBgBgBgAf/gAf/gAgBgBf/gAgAgAgBgBgBgAgBgBgAf/gBgBgBf/gBf/f/gAgAf/gAgBf/gBf/gA
f/f/gAf/gBf/f/f/gAgBgAgBgAgAf/gAf/gBgAgAgAgAgAf/gBgAgAf/gBf/f/f/gBgAgAgBgBf/gBgAgAgBgAf/f/gBgBgA
gAgAgAgAf/gAgBgAgAgBgBgAgAf/gAgAgBgBgAgBgAf/f/f/gAgBf/gAgBf/gAgAgBgAgBgBgAgBgAf/f/gAgBgAgAgBgBgA
f/gBgAf/f/f/f/gAgBf/gAf/f/f/gAf/gBgAf/f/gAgBgAgBgAf/gBgAgAgAf/gAgBf/gBgAgAf/f/f/f/f/f/gAf/f/f/f/
gAgAf/gAgAgAgBf/gAf/gAgAgBgAgBgAgAgAgAf/gBgAgBgAgBgBgAf/gAgBf/gAgAgBgAgBgBgAgBf/gAgBf/gBgAgAf/f/
f/gBgAgAgAgBgAgAgAgAf/f/gBgAgAf/gAgAgAgAgAgAf/f/gBf/gAf/gAf/f/f/gAgAf/f/gAgAgBgBgAgAgAf/gAf/gAgB
gBgBgAgBgBgAf/f/f/gAgAgAgAgAgAf/gBgBgAgAgAf/gBgAgAgBgAgAgBgAf/f/gBgBgBgAgBgAgBgBf/gBgBf/gAgAf/gA
gBf/gBgAf/f/gAgAf/f/gBf/f/f/f/gBgAf/f/f/f/gBgAgAgAgBgAgBgBgAgBgAgBgAgBgBf/gBgAgAgAgAgBf/f/gAgBgA
f/gAf/f/gAgBgBgBgAgAgAgAf/f/gBgAgAgAgAgAgAf/f/gAgBgAgBgAf/gAf/f/gAf/f/f/gAgAgAf/gBgBgBf/gAf/gBgB
gBf/gAgAgAf/f/f/gAgBf/gAf/gAgAf/gBgBgAgBgBgBgBgAgBf/f/f/gBgAgAf/gBgAgAgBgAgBf/gBf/gBf/gBgBgAgBf/
f/gBgAgAgAgAgAgBgBgBgAgAf/gAf/gBgBgAgAgBgBgAgAgAgAf/gAgAgAgAf/gAgAgAgBf/gAgBgBgAf/gAgAgBgAgAgAgA
f/gAgAgAf/gAgBf/gAf/gBgAgAgAgAgAgAf/gAgAf/gAgAf/f/gAgBgBf/gAf/f/gAf/gAgAgAgAf/gBgBgAgAgBgAgAf/f/
gAgAgAgBgAgBgAf/gBf/gAgAgBgBgAgBgAgBf/gBgAgBgBf/gAgBgAgAf/gAf/gBf/gBgBgBgBf/gBf/gAgAf/gAf/gAgAgA
gBgAgAgAgAgAgBf/gAgAgBgAgAgAf/f/gBgAf/gAf/f/f/gAgAf/gAgBgAf/gAgAgAgBgBgAgBgBgAgBgAf/gAgBgBf/gAgB
gTfQfXhKdLf6gtfDergFf5e+fXgkfehIfngifwg8eWfxe/fbene1iwgtgTgpg6fMiEfYgzhDeUgwhxfyhBg1focgg4fngsfq
gsfohoecglejZ5fVgReofjfBfVgTgMhQfogndyfvhLfUhdiwhSfbgDfie0gedMfSfyhvhEgCgUhmg/iMirgikWegiCgbisfu
csi3fjgQd4fnetfOgkf5fzcMgDgKgIgYgThcgzf5hrhUf4fLjGgLjhf0e2hfithig5gTfifMf5gShLgqf5ftjqeVfNgAfIgj
fYfNcsgBcReddidUftfEhziJghezfmfzeNgwgCfieDfXeygbgfephofMgai4hag6gQhThBf8fEgkhlg6ftgAc5crgLdXiGgQ
f2f6gXeuhKhxgtfQfZepdYghhQdZg9fagggufCdmgWe4fyiFgbdCdmfEdqg5ecflhMgEfXfFfqgVgMg2hBf9gAdCg8hZgVe6
gahTfuf6fTh3gLeifcd3f5fgfhejeqhfiAf3eddihOgGg/gSf1gLeofxfFfdcoitfzgNeNfag/fvfghFfbf6ibdyfwgBfMe0
gAgBf/f/f/gAgAf/gBgBgAf/gAgAf/gBgAgAgAgAgAf/gAgBgBf/f/gAgAgAgAgAgBf/gAf/gBgAgBgAf/f/f/gBgAgBgAf/
f/gAgAgAf/gAf/gAgBf/f/gBgAgAgBgAgAgBf/gAgAf/gAgAgBgAgAgAgBgBf/gAgAgBgAf/gBgBgBgAgAgAgBgAf/gAgAgA
gBgBf/gAgAf/gAgBgAf/f/f/f/gAgAf/f/f/gBf/gAgAgAgBgBgAf/f/gAgAf/gBgBgAgAgAgBgAgBgBf/gBf/gAgAgBf/gA
gBgAf/gAgAgAgAf/gBgBgBgBgAf/f/f/gBgAgBgBf/gBgAgBgBgAgBf/gAgBf/gAgAgAgAf/gBgAgAgAf/gBf/gAgAf/gBgB
f/gAgBgAf/gBgAgBgBgAgAf/gBgBf/gAgBgAgAgAgBgBgAgAf/gBgBgBf/gAgAgAgAgAgAgAf/gAgAgAf/gAgAgBgAgBgBgA
gAgBgBgAgAf/gAgAgAgBgAgBgAgAgAgAf/gBf/gAf/f/gAgBgAgAgBgAgAgBgAgAgAgAf/gAgAf/f/gAgBgAgBgBf/gBgAgA
gAgAgBgBf/f/gAgBf/gAgAgBf/f/gAgBgAgAgBgAgAgBgBgBgAgBgBgAgAf/gAgAgBf/gBf/f/f/gBgBgAf/gBgBf/gAgBgA
gBgAgAgAf/gAf/f/gBgBf/f/gAgBgAf/gBf/f/gBgAgAgAf/f/f/f/f/gBf/gBgBgBgAgBf/gAgBf/gAgAgBf/gAgAgBf/gA
gBf/f/gAgAgAgAgBgAgBgAgBf/f/f/gAgBgBgBgBf/gAf/gAgAf/f/gBgBgBgAgAf/f/gAgAgAgAf/gAgAf/f/gBf/gBgBgB
gBgBgAgBgAgAgAgAgAgAf/gBgBf/gAgAgBf/gAgBgAgAf/gBgAgAf/gBgAgAgAf/f/f/f/gAgBgAgAgAgAgAgAgBgAgAf/gB
gAf/f/f/gAgAgBgBgAgAgBgBgAf/f/gBgBgAgBgBgBgAgBgAgBgAgAgBf/f/f/f/gAf/gAgAgAgBgAgBf/f/f/f/gBf/gAgA
f/f/f/gAgAgBgBgAgAgAgAgBf/gAf/gAgAf/f/gBgBf/gBgAgAgAgAf/gAf/f/gBgAgBgAgBf/gAf/f/gBgAgAgBf/gBgAgA
gAgAgBgBf/gAgAgAgBf/f/gAgBgAgAgAgAgBf/f/f/f/f/gAgBgBf/f/gBf/gBgBf/gAgBgAf/f/gAgBf/gBf/gAgAgBgBgA
gAgAgBgAf/gBf/f/gBgAgAgBgAgBf/f/gAf/gAf/gAgAgAgBgBgAgAf/gAf/gAgAgBf/f/gAgAgAf/gAgBgAf/gAgAgAgBgB
f/gAgBgAgAf/gAgAf/gAf/f/gBgAgAgAgAgAgAgAgAgBf/gBgAf/gBgBf/gAgAgAf/gAgAgBf/gAgBgBgBgAgBgAgAgBgAgA
gAf/gAgBgAgAgAgAgAf/gBgAf/f/gBf/f/gAgAgBgAgAf/f/gAf/gBgAgBf/f/gAf/gAgAf/f/gAgAgAgBf/f/gAf/gAgBgA
gBgAf/gBgAf/gBgAgAgBgBf/gBgBf/gBgAf/gBgAgAgAgAgBgAgAgAgBgBgAgAf/gAgBf/gAgBgBf/f/gBgBgAgBf/gAgBgA
gBgBgAgBf/f/gAgAf/f/gAgBgBf/f/gAf/f/gBgAf/gAgAgBgBgBgAgBgAgBgAgBgAf/gAgAgBf/f/f/gAf/gAf/gAf/gAgB
gBgAgAgBgBgAgAgBgAf/gAgAgAf/gBgAgAgAf/f/f/f/gAgBgAgAgBgBgBgAgAgAgAgBf/gAgBgAgBgAf/f/f/gAgAf/gBgB
gAgAf/gAgAgAgAgAgAgBf/gBgAgAgAgAgBgBgAgBf/gAgBgAf/gAgBgBgAgAgAgAgAf/gAgAgBgAf/gAgBgBgAgAf/gBgBgB
gAgAgAgAgBf/gAgBgAgBgAgAgBgBgAgAgAgAf/f/gAgAf/f/f/gBgAgBgAgBgAgAf/f/gBgAgBgAgBgBgAf/gBgBgBgAgAgB
gAgBgAgAf/gAf/gAf/f/gAgAgAgAgBf/f/gAgAf/f/gAgAf/gAf/gAgBf/gAgAf/f/f/gBgAgAgAf/gAgAgAgBgBf/gAf/gA
gBgBgAf/gAf/f/gAgBgBgBgBgAgAgBgAf/gBf/gBgAf/gBgAf/gAf/gBgAf/gAf/gBf/gBgBgBgAgAgAf/gAgAgAgBgAf/gB
gAgAgBgBf/gAgAgBgAgAf/gBgBf/f/gAf/gBgBgAgBgAgBf/gAgBgAgBf/gAgAgAgBgBf/gAgBgAgBgAgAgBgAgAgBgAf/gB
gAgBgBgAgAgBgAf/f/gAf/gAf/f/f/f/gBgBgAgAgAgBgAgAgAgBgAf/gBgBgAgAgBgAgAf/gBgAf/f/gBgBgBgAgAgAf/f/
gAgAf/gBgAgAgAgBf/gBf/gAgAgBgAgAgAgAf/gBgAf/gBgAf/f/gAgAgBgAgAgAgAgBf/gBgAgAgBf/gBgBgBf/gAf/f/gB
f/gAf/f/gBgAgAgBgBgAf/gBgBf/f/gAgAgAgAf/f/gAgBgAf/gBf/gAgBgAgAgBf/f/gAf/gBf/gBf/gBgBgBgAgBf/gBgA
gCaXbUdSYIW/dfbKYeXBkEb7XEfmZUd5iLZ8dJgLUoOJbnTpiKeieTcKhif5dLbtZDRIcdgfgYeVM4dqW0V4jaboYcWAlCZ7
aJRziIe9iVZuVWlRfqf6ijYwjtgxkrdih7gTOybwiBk+aMhYc7aFYNbGXceNU3dZf/gBgAgAgBgBgAgAgAgAgAgBf/f/gBgA
gAgAgAgAgBgAgAgAgAgAgBgAgAf/gAf/f/gBgAgAf/f/gBgAf/f/f/gAgAgAgAgAgBgAgAgBf/gAgBf/f/gAgAgAgAgBgAgB
gpmmibiuZfhwfxb4exb1fyeld+gPaSetkEhOgNgvfrYccAdPhsgZdjdliVlwjmiSbRV6gbickKgNgFhHbHYefKXferakmYay
a+YWh2jOgPghafhgg4f8hLb7k5geeoetiYX8dZecioiAh/l3iafmaIepf4k6ecfcgAgAgAf/gAgAf/gBf/f/gAf/gAgAgBgB
gBgAgAgAgAgBgBgAgBgBf/f/gAgBf/gAf/gAgBgAgAgAf/f/f/f/gBgAgAgAf/f/gAgAgAf/gBf/gAgAf/gAgAgAgAgBgAf/
g4polFiXdamBfMdbkcgcZrebhbdyiWeAkTjciKiGiChad9gwhcg4hsg5iukBmzjuiIg/iyhaj4gykYgXgdiPP7hSlagJhHgn
ergvdykkgPisgze9hNf6Y6kwjwc1emi2hnYigqhGichoi2U9kZiGePf3jvoSiaiRf/gBgAf/gAgAgAgAf/gBgBf/gBf/f/f/
gBf/f/gBgAgAgAf/gBgAgBgAgAgAf/gAgAf/f/f/gBgBf/f/f/gAgBgAgAgAgBgAgBgBgAf/gBf/gAf/gAgAgBgAgAgBgAgB
gTZPliiIgCnAd0g9nSjEZ5frj0dCmLdFhLj0jgiEjgjGfMhsg6hPkHi3j1hYndkNlLkjj1escbgzkbgSnhldP0jYnfkwR4jC
fbjGeyfqhBkIkXfIfxgGWWkMgxb0eoiGgxaXjthQichmjFWxlQmBiUkil+VPlmjKf/gAgAf/f/f/f/gAgBgBgAf/gBgAgBgA
gBgAgBf/f/gAgAgAgBgAgAf/f/gBgAgBf/f/f/gBgAgAf/gBgAf/gAgAgAf/f/gAf/gAgAgAgAgBgBf/f/f/gAf/gAgBf/f/
gabOkaizjqnvggo8nzkTkWk8kvdGqHfrcGiBjQjIlQlAkCiEg9h4jtjnjpd8U3jRkHq0kVdvbcg4kfiCrGlSR7lVpAnWTPkK
frk5hFc/dgj6npgegegPUWkbXabdgZhUgUbglBh/hzhIiiZclPoEmCjpnmUJpKjwgAgAgAf/gBgAgAgAgBgBgBf/gBf/gBgB
f/gAgAgAgBgAgBgBgBgAgAgAgAgAgAgBgAgAgAgBgAgBgAgBf/gAgBgAgAgAf/gAgBgAgBgBgAgBf/gAgBf/gBgBf/gBf/gA
fadlbsbsouoMf5yxlulny6oslPcwxNn0WieTiZj3oxmur9kWiqhzg2mwfubWWAgriMwEkIfIaVgYgOmgrPbcX0joolrvT+nU
jBkFiEdYg7kxr1fcgAgibdi8Wudkg1ekdefQn4hRiehbg0apjoqdo8nFnIUQtikWgAf/gAf/f/gAgAgAf/f/gAgAgAgBgAgA
gAf/gBgBgBgAgBf/gAf/gAgBgAf/gAgBgBgAgBgAgAf/gBgBgAgAf/gBf/gAgAgAgBgBgAgAgAf/gBgAgBgBgAf/gAgAgAgB
lQiHgggoeTijdAbLdXhyeIgeitj+hZi7hQg5dufAWrb9hjehd5bcgybGdqh3h2eWdndbhuh/e5iBhGdXd9ibhajChZg/hJil
jFflgEi9hYibgoZci0cgicgTgJi9iWegdGeafTjeeDfXcSiaiBfsb6iObLgya0e4gBf/f/gAgAf/gAf/gBgBf/gBf/gAgBgA
f/gBgBgBf/f/gBgAf/gBgBgBgAgBf/gBgBgAf/gAgAf/gAf/gAgAgAgBf/gAgBgAgAgBgBf/gAf/f/gAgBgBgBf/f/f/f/f/
g5jmh1iAgRiQkqgydgcCcDgfkijoeZeHitiOhLhOhejggCeqgMe+g6bUhkiKjcg+d/cTgFiJc+eokIeOgeiJb2k0hUcBgwio
iriWg9iBh9jXjzgegegBhOemhQh0ikfEfodjh3iAgJfHcoguizfnc3lPf1hmgUgQgAgAf/gAf/gBgBgAgAgAgAgBgBgBf/gB
gAgAf/gAf/f/gAgAf/gAgBf/f/gBf/f/gAgAgAgAgAgAgBgBgAf/gAf/gAgAgAgAgBf/gAgAgBgAf/gBgBf/gAf/gBgBf/f/
fwiujniOfGielwkAbcaugGhflqeSZacDkAj+jaiPkYlAhokgh/j7flakjShfgMjmgdc5fZhHUic7YcmcmOg/V3g3iGebgjc7
c9iDijhag5a6c5kBVcjSbrfghGU7hShVj9ZyksgZhzf4h3hOhbgne0lajkiSoHltgBgAgBgBf/f/gBgBgAgAf/f/gAf/gAgB
f/gBgBgBf/gBgAgBgBgBgAf/gBgBgBgAgAgAgAgAgAgBgAgBf/gBf/f/f/gAgAgBgAgAgBgAgBf/f/gBgBgAgBgBgAgAgBgB
gOishofvdzh3jdhQeQdcd/gWhQiDdocXh6iAg+iViZd3hnfNgjfahdeWiNdKgcf9ghflfBhNcYeMZyiyeufnfDbkhEbZhpfE
gWilg+gEguhtdVhYgIgHcKiDf8hli5fMhHfrhXkXgqe0e2hrgmg1enltguetjGingBgAgAf/gAgAgAgAgAgAgAf/f/gAgAgA
gAgAf/gAgAgAgBgAgAgAf/f/f/gAgAf/gBgAgAgBgAgAgAf/gAgAgAgAf/f/gBgBf/f/gBgAgBgAf/gBgAgBgBgAgAgBgBgA
g2hfg4fheuhreiewc6d3buiJgSgAgVhnhRbMfrfRgFaDhMcmeOfDf1eGevhIglfxiEf4gJeydoescLa5cwf7fAZwiccPgCeo
fagQg8iefOhFdPf3gubZdbhzdmhhkEeUe8hOgWfDg+exfSf6gBg6ezl4glhac0ewgAgAgBf/gBgAf/gAgAgBgAgBgAgBgAgA
gBf/gBgBf/gBgAgBf/gBgBgBgAgBf/gAgBgAgAgAgBgAf/gAgAgBgBgAgBgBf/gAgAgBgBgAgBgAf/gAgAf/gBgAf/gAf/gB
fmgQgVeqgPhPf/dSdwdzg9iQeTeBd6f0gvbpfohzhqZug6d+gbf4gefFgDgsgggdidfZgEfneOe4aecHbQeOepXvgPdQhoZz
ZhexfgjLhgcrc/hbeYfZePhScDXbiwc2f4iifaevhKfngTh3hkiMenidhQiZbViMf/gAgAf/gAgAf/gAgAgAgAf/gBgAgBf/
gBf/gAgAgAgBgAf/gBgAgAgBgAgAgAf/gBgBgBgBf/gAf/gBgAgBgAgAgBgAgBgBgAgBgAgBgBf/gAf/gBgAgAf/gAgAgAgA
fTiNdufRdbf0dleicjfHdIeicLdWe2bXgge8e0gye7dAeccnf8fng2fierfmhVg1gef/d6gFetfDbSZad2fhfyWieda2fscM
dqeLhXhIfYb3cbgafrbvcKg7esfKh/dsfhiyefdIhdfSgDf7hjifedhthchRX1etgBgBf/gAgAgAf/gAgAgAf/f/gBf/gAgB
f/gBgAgBgAgAgAgAgAgAf/gAgBgAgAgBgBgAf/gAf/f/gBgBgBf/gAgAgAf/gBf/gAgBgBgAgAgBgAgAf/gBf/gAgAf/f/f/
f6gMfKfaeYgQcHbJbugGdDhibwdjhGgsfEbAf4fKdFaUf4ZIf6engTgAcugSenfMiDfgdifhgEgmfVZSbIf3gTUmg2dIhjej
b+dUfojRfrgGaxebg2aLdZfydzeOgDdleXjMeCeNhAe9f9gxgDgVe1gBgCgvXAdbf/gAgAf/gBgAgAgBgAgAgBgAf/gAgBgA
gAf/gAgAf/f/gBgAgBgAf/f/gBgAf/f/gAgAgAgBgBgAgAgBgAf/gAf/f/gBf/gBf/gBgAgAf/gAgBgBf/f/gAf/gBgAgAf/
fzg1djayeofFdkajdvgFf8ilazdAjMe4ehaPe2gqftYtelZQgKfFg6gwdygfgle1jQbzfTgdfYgRc8Z3XihyfFU+gEdhidZV
X8dde9hvfue+eEgngIdygDf6cpYeh7dfeZj9boa/hBfwgfhJhHh7eJeFfzf2WqgWf/gBgAgAf/gBgAgBgBgAgBgBgBgBf/gB
gAgBgAgAgBgAgAgAgAf/f/gAgBgBgBgBgBgAgAgBgAgAf/gBf/gBgAgBgBgAgAf/f/gAgAgAgAgAf/f/gAgBgBgAgAgBgBgA
ejfzd/e9e/g8Y0a+c1f7chefbXY3kSbGedeyefgadNb6e4dSf0fXg4g7eXhMgSgXiufveLfghIfjejZMd3g8gNWmhYb6gvcH
XCczfAh3fQaidyfdfraFcieYfXcogOgDeTkOdKclhXf6gUh6fCgje/a5g5hOYeeugAgBf/f/gBgAf/gAf/f/gAf/gAf/gAgA
f/gAf/gBf/gAgBf/gBgBgBgAf/gBgAgAgAgBgAgBgBgBgBgAf/gAgAgBgAf/gAgAgAgBgBgAgAgAgAgAgBgAf/gBgBf/gAgA
fwgve7cnf2hPc4ZGdcgndbfKaeaikTfzdXb2dWfScWZfeKcAfVe1gNhicNhjg0fbhfeobcgZhRgicYbbd+eAfrW6fzc2h9d9
ajcDe/gWfQctcLeZgyaLd8fMdtdwgtebeZkMdRcCgvfpgigZeMfggVcOgJhpZbdagBgAgAgBgBf/f/f/f/gAf/gBgBf/gBgA
f/gAgAgAgBf/gBgAf/gBf/f/f/gAf/gBgAgBf/gAgAgBgBf/gAgAgBf/gAgAf/gAgAgBgBgAgBgAgBgAgAgBgAgBf/gAgBf/
fZhfcKc1fThBcWa1gSf6hlgUZBcZkwdIcjalexgldoYaeoUmglebgNhNaWh/g3fgg+dFdmgBgmhGc/XBY6fjg4Zmhae5grZ7
YmdlgWhEe1bIdPfNg0cidMgPdoYogsdHdri9amaeg4gOg6e8f4hnf0bdfZiKVreyf/gAgAgAgAgAgAf/gAf/f/gBgAgAgAf/
gAgBgAgAgBgBgBf/gBgAgAf/gAgBf/gBgAgBgBf/f/f/gBf/gAgAgAgAgBf/gAf/gAgBgAgBf/gAgAgAf/f/gBgBgBgAf/gB
efhWeefRfrfpXUbpf4gJfleLb3X6kXaocFesfCeheQbidwc5gKfEgPhhdHghfQgAgJd/Y+g7hQg0YIZeeJdOgGYzjCc6hEbN
YdeGfjhAf7XYeEfaf7aPdBgOepahiGdXfaiGcFcDhfgSgyhSgXf9egaIgNgIXedMgAgBf/gBf/gBgAf/gAgAgBgAf/f/gAgA
f/f/gAf/gBgAf/gBgAgAf/gAf/gAf/gAgAgAf/gBf/gBf/gBf/f/gAf/gAgAf/f/f/gBgAgAgAgAgAf/gAgAf/f/gAgBf/gA
ezf3eAe4f1fodyb4eRgrdDfmbDaokjeibbcFeCd7cHa+dzY/gZexgVhec1iKecgOdOeFadgOiBhbcIZncgeZhUXQiCdch1dy
ZPZcelgCgKZiaheugbYsbZgad1bthCeNe3h3bjbsgqf5gJgUe0hCccbsfIfab/dpf/gAgBf/gBgAgBf/gAgAgBgBf/gAgAgA
f/gAgBf/gBf/gAgAgBf/gAgAf/gAf/f/f/gAgAgBf/gAgBf/gAgBgBgAgAf/f/gBgBgAf/f/gBf/gAf/gBgAgAgAgAf/gBf/
fEhrc0dIfjf3c1bJeZgpejdmZ8ZplyaJbfa5cQfVeVY+fKTrf5d7fpibdrgigIfWctg0dygmhvhYenVEbrcPhKasf2fZhkaQ
Y5dTeleHgudldrfQgqcPckg+b0YVjUfbcQhGawaXhagZgZh0dvgzemb1fdfGYkdJgBgAgBgAgAgBf/gBgAgAgBgAgAgAgAf/
gBgAgAgBf/f/gBgBf/gAgAf/gBgAgBf/gBgAgAgBgBf/f/gAf/gAgBgBgAgAgAf/gAgBgAf/f/f/f/gAf/gBgAgAgBf/gAgA
dxgkdifjf9eyXvdIe5hIc8fPaCZ6l2aaa3dsfEeVemcNdDbLg6fFg2i9bne6fhfweAdMcmh3hWgxcQWYgucgg2aLgCfAg/X2
WJeUgId5fHXbeXfLgtZuc1foeBZvfve6fgiPbXcRhGgZg0e3ftgjfZangAe4aXdzgAgBgBf/f/f/gAgAgAf/gAgAgBgAf/gA
gAgAf/gAf/f/gBgAf/f/f/gBgAgAf/gBgAf/gAgBf/gAgAgAgAgAgAgAf/gAgAgAgAf/gBgBgAgBgAgAgBgAgAgAgAf/f/f/
exewdhgVf7d4cfbfiKhmeHfKaucAl2fIbEcccrfOeMaUdbY4gIe3fDirb2ftflf+dahRYujBh3hTcIa8eNeNhQYtfpf3gcdm
Xfb/gPd4eZZ0fNewhEbQawigdTbBgdeXgKhxcBcohKgJg4ehe5gdgUZoeNfPcZdpgBgAgBgBgBgAgBgBf/gAf/f/gBgAgBgB
gAgBgAgAgAgAf/gAgBgAgAf/gAf/gAgAgAgAgBf/gAgAgAgBgAgAgAgAf/f/gAf/f/f/gAgBgBf/gBgAf/f/gAgAgAgAgBgA
e8gdcme9f7d+a2dPfMhweseBZzZVl3aobSaicGdUeQZDehRKfceagHjHddgtejd8dYhLdhgZiLhfc/W+c3dSifase2gbgGat
bEe9fFdUgKbCeCdkhPbvcEeoc7Zgh/e8cThSacZog4grggeoe+eDiMbjfHd9bSc5gAgBf/gAgBgBgAgAf/gBgBf/gBf/gAgA
gAgAgAgBgAf/gAgBf/gBgBgAgBgAgAf/gBgBgAf/gBgAf/f/f/gBgAgBgAgAgAf/gBgBf/gAgBgBgBf/gAgBf/f/f/gAgAgA
eKhZdle8d1cuXsePehhsfDebatZjl6a9adc5eNd3eCczcjbHgwe0e6jTdugEeVfzedfLcOfRishIdMXZfHbIh5ate2fag6bF
V9dafMcDfSX4e6fNgpcScehHfuYAfqfPhPjlb1cQhmgkhQfyfzdbgtZofGepgfd4gAgAgAf/gAf/gAgAgBgBgAgBgAgAgBgB
f/f/gAf/gBgAgAgBgAgAf/gAgAf/gAf/gBgBgBf/gAgAgBgBgAgAf/f/f/gBgBgBgAgAgBgAgAgBf/gBgAgAgBgAgAgAgAf/
e3gUfnfZgAeUb7bahwh/f0gPZFcDlndvbdd5gDdieRamdvargWfAeyjGeQdTdhfBfOffarfyjBhYfmc8d+eoitY/fzfkfWck
XkbidPcQeKbHeWe2hEZReZgdfnazdqfPe5jHcfa+htgfhceUeeepfpY4ene1h2ekgAgBgAf/f/gAf/gBgAgBf/f/gAgBgAgA
gAgBgAgAgAgBgAf/gAgAgAgAf/f/gAgAf/gAgAgAgAf/gBgAgBf/f/gAf/gAf/gAgAgBgBf/gAgBgAf/gAf/gBgAgAgAgAf/
eed4dffIfNdwcba1hMiHcKdvboeDj7dLbFZjcEdneQYjeLUygLetf2j+gDeseTesebg6e0eYilhrdxX0dncViVatgEfqgMbu
becJewaPfNd3fweYhpcnegffbbbkf4g4c/jqa5YrgwgzhOgac6dNjvaueEefceeLgAgAgAgAgAf/gAf/gAgAgAgBgAf/gAgB
gBf/gAf/gAgAgAgAf/f/gAf/gAf/gAf/gAgAf/gAgAgBgBgBgBgAf/gAf/gAgAgAgAgAf/gAgAgAgAgAgAf/gAf/gAgAgBgB
eOeDfVfofWdtYrexgZijhceobgczjbcrbpfSfEenfNdGdXa3hrgJewkseLfAevf9ecfmbbfbjEhTbOZdhDdsh6czfFfwe/ca
bFdziKdnfYaEhEfbgMbmemf+eufehbecgZj6cHePhdhIhzfNdudgf1bnfIfIhzf/gAgAgAgAgBf/f/gAgAgBf/gAgBgAgAgB
f/gBgAgAf/gBgAgBf/f/gAgBgBgBgAf/gAgAf/f/gAgBgAgAgAgBgAgAgBgBgAgAf/f/f/f/f/gAf/gAgAf/f/gAgBgBgAgA
eIeVgQgje4fXd2dLhLhqfZeEZ1eKjGeDb/gOeZe4fwauc8cNhlfNg+jieHdueUfng7fraSdYj5hZdwe4d6dqgudbfEfSgGas
eOc/fwbxgmb9fZeNhbcsengAeqeyfse9gDjcd9dShag4i6gafvfhkUbIezh+flg6f/gAgBgAf/f/gAf/gAgAgAgAgAgBgBf/
gBgBgAgBgAf/gAf/gAgAf/gAf/gAgAgAgAf/gAf/f/gAgAgBf/gAgAf/gAgBgAgBgAf/gAgAgBgBgAgBgBgBgAgBf/gAf/f/
fKe7e1hDeShycJapgTg8cfeFeZfrhBc4bXb3dle3e5afdeWqgeeWhEjTfNdceqfqe1gPb9f1lNhefxdCe6fshRgHgNf5e7gY
e9dtjAa1fmf3fRfghya1euf7dvffjlf/eghvcwgWg1hbj0ezelfgghcteIeNf6ggf/gAf/gAf/gBf/gAf/f/f/gBf/f/gAgB
gBgAgBgBf/f/f/f/gAgAgAgBf/gAf/gAgBgAgAgAf/gBf/gAgBgAgAgBf/f/gBgAgAgAgAgAgAf/gAgAgAgAgAgBgAgBgBgB
gmg/fLe7gChNdwg4eggxdkgVdKeZgbgngHfYfWgVenfDfgfCgFfEg5gcgQhkgGgXf/eufXgcgPguWYbTfkg1fuVygCfEg5bo
aOezgyhCgVZJe5fogigEhpgyf7cngxd0fOhSefXPg8ffgPhEg4gPfbhYgGg3etfFf/gAgBgBgAgAgAf/gBf/gAf/gBgAf/gB
f/f/gAgBgBgAgAgAf/gAgAf/gBgBgBgBgBf/f/gAgBgAgBgBgAgAgBf/gBgAf/f/f/f/gBgAgAf/gAgBf/gAgAf/gAgBf/gB
gZhwgRe6fAgNfHgDergqbEgsgOgDhYgAfMgyg8iXfLe1fhZMgQfugyg0gkeVgggBe6c5f4hegDgkgUckfghAgYdxg/eNgTft
XugSfthChDfKgsgEglhKgdgSgPa4hze/enh5ewewg3fwgCgNgMfGfthsf3hQflgQgAgAgAgAf/gBgAf/f/gAgBgAf/gAf/f/
f/gBgAf/gAgAgAgAgAgBf/f/gAgAgAf/f/f/gAf/gAgBgBgAf/f/f/gBf/gBgAgBf/gAgBf/gAgAf/gAgAf/f/gAgAgAgBf/
gWhKehf6dmgngBiEgtgddpfgfKf/gvesflgZd5gyfPfigKdkeufSfsgofweVgkgofMbhgBgNg5g/dXebfohof6eafebxeCeG
ZuhpefhofmdHgHfsgRhCf/fqeTXzfjdvdIhSene+fIfcgDfsfogkeUi9f0gfgZfBf/gAgAgBgAgBgAgAgBgAgAgAgAf/gBf/
gAgAgBf/f/f/gAf/gAgAgAgAgAgAgBgBf/f/gAgAf/gAgAgBgAgAgAf/gAgAgBgAgBgBf/gAgBgAgBgAgAgBgAf/gBgBgAgA
f4fJgme+gJgmeihKcVg2ZQh3f3e/gyf4fXgufYgDf5f0fYeMfGe9fYgxf6cpfDgTfahdezf2gug/cdbyeGhlgGfBe1cpfyca
eggbfTfUfKeDgse2f7fYhXgJeJdVg0fwewhxeJgffhfTf5fffVfvfwjzfffogHe4gAf/gAgAgBf/f/gAgAgBgBgAf/gAf/gA
gAgAf/f/f/gAf/f/gAgAgAf/gAgAgAgBgAgAf/f/gBgBf/gBf/gBgAgAgAgBgBgAf/gBf/gBgAgAgAgAgBgBgBgBgBf/gAgB
gYfcfdfueYfjgOgjd6gcbRhTgCfggzgPgOfje2fwgUeufWcYfOfmf2hGfSfTghgRgHcbe3ezg4gycfd4fQfmglhHfLbLeker
eZfsgQeegWf+e5gafvgkgCfheqfQhHdygEh7eZgcgSfYgngCfrfBf+jDf7ffgGfLgAf/gBgAf/gAgBgAgBgAgAgAgAgAgAgA
gBgBgBgAf/f/gBgAgAgBgAgBgBgBf/f/f/gBgAgAf/f/gBf/gAgAgAgAgAgBgBgAgBgAf/gAf/gAgBgAgAf/f/gAgAf/gAgA
gSb4gTfKeIbigxdcdmf5fKekg7gGiKfngSgVeudChMfTfOgXg+f/degDgjfnbafnhpgPe3dlf7f3gggafKezgvgtedf9dzfp
gKfGdyd8e6hSc7gBgugcfVeHfShAdae+f/iDgKgPf5fdgceybid1e4gQgIcCfwhUgAgAgBgAgAgAgBgAgAgBf/gBgAgBgAgB
f/gBgAgAf/gAgAf/gBgAgAgBgAgBgAf/gAgAgAgBf/gAf/gAgAf/gAgAgAf/f/f/gAgAf/gAgAgAf/gBgBf/f/gAgBgAgAgB
iNgCfpf5dRfhaAaKeAgSeYe7haiKiNhLergtdFdCb1cBhSb9bge8hAgBesgkgygDeibfgDhEg0fvg3UdeSgag5iofTgufsiC
ildof+gtgwiYf2eIhgcFh8gRfMjbgkdwdchPeCkniBcPgHhpgTfldDiKgie7bEZsgAgBgAgAgBgAf/gBgAgAgBf/gAgAf/gB
f/gAgAgBf/gAf/f/f/gAgBgAgBgBf/gAgBf/gAgAgAgBgAgBgBf/gAgBf/gAgAf/gAf/gAgAgBgAgBf/f/f/gBgAgAf/f/gA
hclvhXiifTjiTwdUewgtfQeAa8ihfGeJggjif1kGc0bQX2f8eAdUhYgHh1iEjmePfqfreJkmf3fnZlV7cHe8gJXrkbdAijeR
gTjLislCh2bVdie3h8cegcivhFfUl4g6fbgXdGjahUe+fNkoiSjBdUfaf2heZHZ7gAgAgAgAgAgAf/gAgBf/gBgBgAf/gAgA
gAf/gAgBgBf/f/gAgBgBf/gAgAf/gBgAgBf/gAf/gBgAgAgAf/gAgBf/gBf/gBgAgBgBgAgAgBgBgBgBf/gAf/f/gAgBf/gB
gkkMgVhIevj5VjdGePglfsg+eog+hJeMgTiaf2h4bXczeTdQfldxjSfdhgixhwgUfziKa7i3hAf8cFUFeXiVhJb0jMdGigd3
gCiTizkyhddJdze8h0aedak9g3frkyfNgvfxdMf9heeVfyj6g6jScafFfhh4bLb5gAgAf/gBf/gAgAf/gAgBgAgAgAgBf/f/
gAgAf/gBgAgBgAf/f/gBgAgAgAf/gAgAgAf/gBf/gAgAgBf/gAgAf/gBf/gAgAf/f/gAgBgBf/gAgAf/f/gAgAgAgAgBf/f/
gcjqjwgqgHhJZ1fCeQg0fxffcjgRe0eShci/iji2hidFbmbcgnfJh2gZe+hbiHedgpcqgKjVf6f+bagHe7eTeBWsi+cSkYca
Z3fGgpgzhidDd1gOgef/esjAhwdVljehhGf6f6XliugHfijRhShPe9fthih0YUiOgBgBgAf/gBgBgAf/gBgBf/gBf/gBf/gA
gAgBgBgBf/f/f/gBgBgBgAgBgAf/gAgAgAf/gAgAgAgAgAf/f/f/f/gBf/gBgAgAgAgAf/f/gAf/gBgBgBgAf/gBf/f/gBgB
gDmRjXfkfnlUfRcodngme+e8fBfXflb9gnh5gnjAgddXd5eygve9h8fni5ihipf3hVeferlJfrg1b7d/eNfWepXniWdPkFb0
djdbi6ijhJcJe2irgvcXfKhdhydAlHhBhCfJfUdyjRf0gIjOi7hGfne4glgXepiJgBgAf/gAgAf/gBf/gAgBgAgAgBgAgBgA
gBgBgAf/f/gBgAgBgAgBgAf/gAf/gBgBgBgBgBgAgBgBgBgBf/gAgAgAgBgAgAgBgAgAgAgAf/gAgAgAf/gBgBgAgBf/f/f/
gplph3gadviZhZe4c4gueahQe9cgeofigTirf7jTfBcifueYh3fGhkfkiahMhsgbglcWe7hwgLg3ZGd4eJfff9Vwh1cjkBZ9
bGeOiziOgDczfPhegxeZcPhshCYvkXftf/gPfEfphsgjgVkKisjCdYd9gAhughhfgAgBf/f/f/f/gBgAgAgBf/gAgAf/gAgA
gAgBgBgBgAf/gAgBgBf/gBgBgBgBgAf/gAgAgBf/gAgBf/f/gBf/gAgAf/f/gAf/f/gAgAgAf/f/gBgAgAf/f/gBf/gAgAf/
hEm+hlfGfHmBjEb9gdgbfodSfuc9c3dsf3fIiLjjiVb9dIeBiPf2i/hKfOi0hSgpiEe3cmh/f4gDXOkoccg3f3Z3fiewkJbU
ZydLjniJhUbtfWgUhgf0fUgbhSaEoKehhBiOg1cTiUhAfyk5hpkad+e5hDjOdakcgBgAgAf/f/gBf/gAf/gAgAgBgAgAgAgB
gBf/gAgAf/gAgAgAgAgBgAgAf/gBgBgAgBgBgBgBf/gBgAgAgAgBf/gAgAf/gAgBgAgAgBgAf/gAgAgAf/f/gAf/gBgBgAgB
gol0g2eofolbjre/eNf2f4c0eDeDfodaf/gjhXkvfUcFdwcQiDfNizhLgnhqitgwf7eEcgj2f1gpXziMcIfFfwXRh9dBkSaU
Y7Z7kkjDiLare2gng4cgeEi5hLZTnnfBgZhZfFdiivgshFi2hZhyeLePgshCd3iVgBgAf/f/f/gAgBgAgAf/f/f/f/gAf/gA
gBgAgAgAgAgBf/gBgAgBf/f/gAgAgBgAgAgAgAf/gAf/gAgBgAgAgAgAgAgAf/f/gAf/gBgAgBgAgAgAgBgAgAgAgAf/gAgA
gZkHhBddfTg1ehcBeCfweQaweWcKgvZcgje/c8hMepdzf/dCiIfmiHgcfAh4iXg1hWbBcTjSgVg/YdcXdwfof9YHjobwjIXu
W5cdhIkcf1Y/c4fyg7aybhhWftY/j8eEf/iefTWnitg9gQibhMhdfFe4gvifcSgJgAgBgAf/gBf/gAf/gAgAgAgBf/f/gAf/
gAgBgBgAf/f/gAgAgBgBf/gBgAgAgBf/f/f/gAgBgBgBgBf/gAgBgBgAgAgAgBgBgAgAgAgBgAgBgBf/gAgBf/f/gAgAgBf/
gXivgUgoeyjAaOeheifnc4fVf/htgRdkgPglfhgKf5epg6Z0foecglfQfshjhZfTf5cugFiRguetgcaTdfgBgehIfQdCfhhI
fkfJf/gAgQgxiEgAghboe9gBgrhqhKeqeYhDgbgch6e3f9flfUg7dyimf1hVbpgdf/gAgAgAgBgAgAgBgAgBgAgBf/gBf/gB
gBgAgAgAgAgAgAgAgAgAf/f/f/gAgBf/gAgAf/gBf/gAf/gBf/f/gAgAgAgAgBgBgAf/gAgAf/gAgBgBgBgAgAf/gBgBf/gA
fJkvilfserjCogdmexgOchd4fjgZgIc4fefzhajVfdf0fpfxh3fwh+dcegh7iOg9fzbscsiBfefofNc/a/gWf6gkjCc+hQg4
g6ibjWiZhviOaMg7hPevf8iPg5g6j/f5gJgudihIiNe9fniFimhnemiDedjqgYfGf/gBgAf/gBf/f/f/gAgAf/f/f/gAf/gB
gAgBgAf/f/f/gAgBf/gBf/gBgAgAf/gBgBf/gAgAgAf/gAf/gAgBgAgAf/gBgBgBgAgAgAf/gBgAgBgBf/gAf/gAf/gAgAgB
fnj6gSjCewied6e/ddgicoebeMg/hSiDgqfzdygEeFgKeYeLgMeTiDgYfxjnjJgje7jWdDkagqf1aodsf7gpf2ZsiRdTirfB
gihUh3jpiSfVcjgUhiekevjLhHf8mRfrfXgDeKfJgLf5gAi0jQi7cdfSf3hbb7eQf/gBf/gAf/f/gAgBf/gBgBf/gAgBf/gA
f/f/gBf/gBgBf/gBgAgBgBgAgAgBf/gBgBgBgAgAgAgAgAgBf/gAgAf/f/gAf/gAgAf/gAf/gBf/gBgBgBgBgAf/gBgAf/f/
g5jShBhxeyidiud3fVf1e/ghgxgwh4cIfEkCfTi/eDX8elb+hgeTiigBfjhEhif/dJe2bkiMhsgpgSbodccUfCh7h5dXi+gn
fWajh9hajHhAcegLhAbPj0hOg5hklldOgNfMfbkXhheWfSivfaiKc7kKh5itY/ejgAf/gAf/f/gAf/gAf/gAgAf/gAf/gBgA
gBgAf/gBgBgBgAgBf/gAgAf/gBgAgBgAgBf/gBgAf/f/gBgBf/gAgAgAgAgAf/f/gBf/gAgBf/f/gBgBgBgAgBgAgAgAgBf/
gZkkiAenf7jKaXcydzfpfMiLeNeZfuhkfkh3cYgke3e2cMaeepeUghgZgtj/jDgNgTdmeLjef9hFYIbsdMhZfUZzjydVhFd5
a4ZIjXiigRdyc+eohhZdd5h2gyejkmjXgjfaeycbiSfbfmkZiSiRf+eNhFiMXxeRgAgBgAgBf/gBf/f/gBgAgAf/gAgAf/gA
gBgBgBf/gBgAf/gBf/gBgBgAgAf/f/gAgAgBgAf/f/gBgBgAgBgBgAf/gBf/gBgBgAgAgBgBgAgAgBf/f/gBgAgBgAgAgAgA
gSl/iJfpfmjhbUa5dygMcvjFhWeZfahAgWeNhvfxd1feeRbrg9eth8gZgkhDhQglhMbCbdhpgihHeCaDgYhGfLWkk0cxiGcy
cPZwjMkagAeTe+fihZYIfuffgBcvjYc4fLg9fJZ4hqgJgNh8igh2eseEg5hybke2gBf/gBf/gAf/gAgAf/gAgAf/gBgAgBgA
f/gAgAf/gAgBf/gAgBf/gAgAgBgBgBgAf/gAgBgAf/gBgAgBf/gBgAgAgAf/gAgBgAgAf/gAgAf/gBf/gAf/gAgAf/gAgAgB
gYl4iqfNg6i7ceanf4fifJh4gNgTg5ikgafUfLfWfHfKfNeJf/eUi1fvlRh1j8gaiffzbdkygPgLbUdTd8fWflb+i5e6k6eu
eoZsjihOgofBeteaiEbGfXejiugknefbdmhQelb3ikgGg3jmiViEfDdPg4ipbcjwgBgAf/f/gBgBgBgAf/gAgBf/gAgBgAf/
f/f/gAgAgAgAgAgBgBgAf/gBgAgBgAf/gAgAgAf/f/f/f/gBgAgAgBf/gBf/gAgAf/gAf/gBgAgBgBf/gAgAf/f/gAgBgAgA
gRmNhleSg5jfZ3dJe1fJekhldScrggh5fPhteJiRdwgUdia+gXeQjlgKhai9hQgliBd6dFhmf8gYZScCe6gbflaLkJdrlBeH
dAZFjtmRisb2fEexhUapedhqiPdklteaeFgEffYWiEftgdlafdhTgubwhTgoaXh5f/gBgBgBgBf/f/gBf/f/gAgAf/gAf/f/
f/gBf/gBgAgAgBgBgBgBgAgBgAf/gAgBgAf/gBgAgAgAgAgBf/gBf/gAgBgAgBgAgBgAgBgAgAgBf/gAf/f/f/gAf/f/f/gA
gTjceke0frhGcaagfYfvcqeTfmdEgiedgLdCdQdWdSegega+gve4hvgegjjUh/ghiTcgcjjTg4g8dKbBeSeVfMaChtdPkWZ7
akaTh0k+gIaVdBePhLV7d+iBfeZqjReDfviLfmYBi+gaf7j+gkhdflffhBg9bbdQgAgAgBgAf/gBgAgAgAgBgBgAgAgBgAgA
f/gAgAf/gAf/f/gBgBgBgAgBgBf/f/gBf/gAgAgBgAgAgAgAgAgAf/f/gBf/gAgAgBgBf/gAgBgBgAgBgAgBgBgAf/gAgBgA
cEg8k/iBeUhphbhne7fif9dVfTcAeod1hujEjHj2iChAe+iaiOgLg4fujSeReff9hddmgng9hFfnbShgiwfZfoUNhUfNhEXO
XyhpgzfvgVc0daf+friJeLgSg8WGgFg1hjgjgOO9h9gIhlh2f7hYgIjChYfBi/nAgAgBgAf/gAgAgBgBgBgBgBgBgAf/f/gA
gAgAgBgBgAgAgAf/gAgAf/f/gBgBgBgAf/gAgAgBf/f/gAgAgAgBgAgAgAgAgBgAgBgAgAgBgAgAgAgBf/gAgAf/gBgAgBgA
XWl8hJeRe9i6iUh4fAfriVfWefgVcYddg9duigjiiOd3hUfugniSisgEh6i4h7gWeZdQfyjVf6f1avkQakgNfybejqe9jOYj
X+hKhJiLi5ehd3ihe8gre3hefHbVkLhUg9etimTokJgfhGjshei+b2hXg5gYgnlQf/gBgAgAf/gAgAgAgAf/gAf/gBgBgAgA
f/gAf/gBgBgAgAf/gBgAgBgAgAgAf/gAf/gBgAf/gAgAf/gAgAgBgAf/gBgAf/gAgBgBgBf/f/gBgAgAf/gAgAgBf/gAf/f/
Yrkehmcgf2jPkcgndxfViEgtfyfgcZengVfIggkdjsgohrfdjXiSitgbitg5jFhnhYdEhQf9gEfqWWigYue3exc8hsczj/Zl
YPhyjCj9gichcgktgrgwhFjYgDY9kketh6eYhLTdi1gmhQiEjDkRfVdCibjUjbjVgAf/gAgAgAgAgBf/gAf/gAgAf/gAgBgB
gAf/gAgAf/gBgAgBgBgAf/f/gBf/gBf/f/gAgBgBf/gBf/gBgBgAgAgAf/gAgBgBgAgAf/f/gAf/f/gBf/gAgAgAgAgBgBgA
f1mYiDfmewixY5Z5dRfUdrgPhqg5ibcTgChmgBhIfycEfjbTfUerhDhzguihi8fZfreseeivgHgPbAYqdtftfZfhiUeVi7er
eba1jEgvhMcoeiiCfya/ewhhh7axkHgLeagme1iWivfegkkFf7hfeSi5fki8YAfdgBgAgBgAgAf/gAf/f/gAf/gAgBf/gAf/
gAgAgAgAgBgBgBgBgBgBgAgBf/gAgBgBgAgBgAf/gAgAgAgAgAgBgAgAgAgAgBf/gAgAgAgBgAgBf/f/f/f/gAf/gBf/gBgA
gUkvdscPfukkk4dsdHgacRgzhJdtf+cLfEgNgTivcXaBfTcwg/etgsfbgHjiiLgYhOdzcSlXgPgaZ/ZgaoeNesfcixdxifdS
etdYkMhkipYFcwg7fbashrhvgdZWmFfbdafqeVh4iJf3gDlIh7khb9fNhEjFcsd7f/gAgBf/f/f/gBgAgBf/gAgAgAgAf/gA
f/gAgBf/gBgAgBgBgBgAf/gAgAgAgBf/gBf/gBf/f/f/gAgAgAf/gBgAgAgAf/gBgBgAgAgAf/gAf/gAf/gAgAf/gAf/gBgB
fVjce8erflifbjamgEgTafh9geeQgic+f4f7fMfMe4gVe5czgyfFiYfzfyiAhWhkfYfmcMiCgSgfc/VygShOfMWuhEdni4ZS
bsZhiyijh1bwb2f2f2VJeVfGgYV/kddtebhifNdChxgYgmhri6j0doeQhSi1Y4d+gAgAgBgBgAgBgAgBgBgAgBgBgAgBgAgA
gBgAgAgAf/gAgAgBgBf/gBgAf/gAgAgBf/f/gAgAf/gBgAf/gAf/gBgAgAf/gAf/f/gAf/gBf/gAgAgAf/gAf/gAf/f/gAgA
hEltguhYeRfvXWcagqfteOg3bRe3g4fngGh+fhgab9fQfEd2fYdpilfJg0j2hMf1jXeRbUj6hKgybwdkfuh8eGb0g8fOkygJ
dOcPg1kgjPc7eEegh4ZCgNfLf7dRiAfShgfmd7eQh8fbfuj/g4gxdLbdgXjWa8eEgBgAgAgAf/gAgBf/gBf/gAgAf/gBgAgA
gAgBgAgAgAgAf/gAf/gBgBf/gAf/gAgAf/gBgAgBgBgBf/gBgBgBgAf/gBgBf/gAgAgAf/gBgBgAgAgAgAgBgAgBgAgAf/gB
gFkDhJfYc3jZaFd6dggHcfgVdaeXhHfOfsgHfLf+bcfPfgcuf9eCjKgNhGlzfYg7kgefcNjsgHggc4bweXfmepZLg2fCiIcC
dTaBjEkigbcuevfYhOYFgVifhNbWhogqfGfuePcIihfLgrk9gzgifpcRg9kHa1fVgAgAgAgBgAf/f/gBgAgAf/gAgAf/gAgA
f/f/gAf/gAgAgBf/f/gBf/gBgAgAgAgAgAgAgBf/f/gAgAgAgAgAgAf/gBgBgBgBgBgBf/gAf/gAgAgAgBf/f/gBf/f/f/f/
gNiLfvfpf3hlV+aFeGf4Z8iQdeeAhEeUgKeqergQcMgZeNbMgKemhGgGeZjNihhVh7fwaMkQg+gudAY0gqgHfHa3gAeCjTZT
WQY8iZk9g7cYcDehhBS3dsjJfCXShagQeIiEfwX7irgNgrlFhOhzgMecg7hwYtdTgAf/gAf/gAgBgAgAgBf/gAf/gBf/f/f/
gBgAgAf/gAgAf/gAf/f/f/gBf/gBgAf/f/f/gBf/f/gAgBgAgAgBf/gAgBgAf/f/gAf/gAgAgAgBgAgAgAgAgBgBgAgAgAgA
gng/fLe6gDhPdwg5eeg0djgVdLeYgagngHfXfXgVenfDfhfBgFfEg4gagRhjgGgXf/eufXgbgQgtWYbTfkg0fvVxgAfFg5bo
aPe0gzhCgUZJe4fpghgFhqgyf7cogxdzfNhTefXOg8ffgPhFg3gPfbhYgGg1esfGgAgBf/f/gBgAf/gBgAgBf/f/gAf/f/gB
gAgAf/gAgBgBgAgBgBf/gAf/f/f/gAgAf/gAgBgBgBgAgAgBgAgAgAf/gAgAgAgBgBf/gAf/f/gAf/f/gBgAgAgAgAgBgBgB
gHjzhDgieIg/bSevfGgmeCeRhegrgqhbgDewg7hfhhgbfQfgf7f9e1gEewhvflfsg6edgcgghAg8fCc3fVhAgziMh/e7gsgx
gndKhmdbgehtedfxgdf2jCgpfog1gRhVfyfMf8gLgWhqfqfXf0iig9j8g4hbg5g9gAf/gAgAgBgBgAgBf/gAf/f/gAf/gAf/
f/gBf/f/f/gAgBgBf/gAgAf/gBgAf/f/f/f/gAgAgAgBgBgAgAgBgAf/gBgAf/gAgBgAgAgBgBf/gBgBgBgBgAgAgAgBf/gB
f7kUhxg7d6jlecgAeygNdBgmiVeLhEghgohJh/gQiagPfAgmi1g6g9gDhMh/iHgofmefdShKgbgAgCgbhnhLfrhPkxc2iXhl
gSc2hrhjgMiGgngehGgLh9ikf0grjdfjgzftf0digphBhHjFh1kEdWhPiZhDhvhOgBgAf/gBgBf/f/gAgBgBf/gBgAgBgAgA
gBgBf/gAf/gAgBgBgAgBf/gBgBgAf/gAgAgAgAgBf/f/gAgBgAgAgAgAf/gBgAf/f/gBf/gBgAgAgAgBgAgAgBf/gAgAgAf/
ezing9hpc6hWgPfXdyfkeSgfg4dNh5d5hFhihGiHikhid9gniwhrhwiEg6gqgxg/hmeRc/h/fefbcugVgYf9gigHjQcBibfm
fzcWiif+ffd0hhh/gqgighhPf+gehwddijh9fuc9hCiBh9gufvhvjDgqi3gVigfmgAgAgAf/f/f/gAgAgBf/gAf/gBgBgAgA
f/gBgAf/gAf/gAf/gBgAf/gAgBgBgAgAf/gAf/gBf/gAgBgBf/f/gAgAgAgBgAgAgBf/f/gAf/gBgBgAf/gAgBf/gAgBgAf/
gZhvhqfieEggg7fweFgmf1hJhxgLhPgkfqfTfdgTgVfUfzfNfNfIe8gAgafKf1fngofvgufggTgCcadSfggdfnhOg1gGfMgM
hUgFgZgug+hcd1f7gGfidof5gBhUh4dTesgsf0i8gqfUf1fMe+fqechcfCfoeOgigBgBgAgAgAf/gAf/gBf/gBgAgBgAgAgB
gBgBgBf/gAgAf/gAgAf/gAgBgAgBf/f/gAgAgAgAgAgAgAgAgAgAgAgBgAf/f/f/f/f/gBgAgAgAgAf/gBf/gBgBgBgAgAf/
f3hpgofBe9gigtg1ffgJgCfGhYfSgAi0gWgpf5gFgBeXfcfzgPfLfdgmfsjUgBgVged4gsh8gWgVgueQgahIfjgAgRgpfugz
fZgbfMfrgcg4aSgvhBgegehnfDgtigfJf2gKf9gKhlfcgWgRf1gZeKfzf6fzduhVgAgBgBgAf/gAgAgAgBgAf/gBgAf/gAgA
f/gBgAgAgAgAf/f/f/gAf/f/gAgBf/gAgAgAgAgBgAf/gBgAgAgAgAgBf/gBgAf/gAgAgBgAf/f/gBgBgBgBf/gAgBgAgBgA
fvi1gTdZdjh2iuffetfve7fkfQfRheeageh/gJheh+god7g1gvggg/hTh6eGg6gBhzg2glgbf9gbZLhefmekgRdNg7cah0fV
dpjAf+hkfycTdDhJgphvfQhSgBeiigfEgSicfgdVhCf6hPgggTgIgYeKgUgWf7jNf/f/f/f/gAf/gBgAgBgAf/gBgAf/f/gA
f/gAgAgAgAgBgAgAgAgAgBgBgAgAf/gAgAgAgAgBf/gBgAgAgBgAgBf/gBf/gAf/gBgAgAf/gAf/gBf/gAgAf/f/gBf/gAgA
g8fyg2ghetevfSaogYgYbUi5hNjEiDfCfmcWdQe+ecc8hWeEfuesfHezfie/gmgIe8dfdmf1glgkhncndyghgOhveQfzftf3
iqeTdngCgKjOfYetg0dafCeUeQh7eSeKcWg4f4jsgKfIf+fXgWecdhiUe0cKfOdPgBf/f/gAf/gAgAgAf/gBgAgBf/gBgBgA
gBgAgBgAf/gAgBf/f/gBgAgAf/gAgAf/gAgBgAf/gAgAf/f/f/gAgAf/f/gAf/gAgBf/f/gAgAf/gAf/gAgBgAf/gBgAgAgA
gdg7fBfFfif8gIc+dIgNcjeXf3f9g2gFgLfte+e5eTe5fOeDgSeqfUgGfxgGe9f4gNfZbFf6gYgci/geeMffgdhPgfeRfZfR
fefrfli4f0gAfde4g3drgvf3fEgLhJexdvgWfJgxgkfBfyh0fafKfRf9gNhBf6eUgAgAgBf/f/gAf/gAgBf/gBgBgAf/gBgA
gBf/gBgBf/gAgAf/gAf/gBgBf/f/gAgBgAgAgAgAf/gAgAgBgAgBgAf/f/gAgBgAgBf/gAgBgBf/gAgAf/f/f/f/gBf/gAgA
gfgjfYfefcf2hFh7c+fpcma0cYbhgKVHgRiFe1gCg/fPfkePf1g8g4gygaeAfUgbhifacxgXgXgUQFhNfveMg1Z1gjdpfnaj
Yie6g9g6f+cFc8gcf9fmdOeygcdRg9dfe2jefwZphBf9gygQgQgYfugVgve8englf/f/gAgAgBgAgAgBgBgBgAgAgAgAgBgA
gAgAf/gAgAgAf/f/gAgBgBf/f/gAf/f/f/gAgAgAf/gAf/gBgAgBf/gBgAf/gAf/gAgAgBgAf/gAgAgAf/gAf/gAgAgBgAf/
gZfGeVeLfGe2fChGe2g1cCgKfafThBfDfXePe1fOfVfnf0dTejfsf5gpd2fcfYgLfXdsgNgFgFgof/eNf8g9gSdWeceGerfs
XEgZdygef/etgWfYgFdxf4e+d9ahf5dgd9hoeoeHfXfPgFe7eidPfuhvfffZgKejgAgBgAgAf/f/gAf/gAf/gAf/f/f/gAgA
gAf/f/gBgAf/gBgAgAgBgAf/f/gAgAgAgAgBgAgBgAgAf/gAgAf/gAgBgBgBgAgAgAgBf/gAgAgAf/f/gBgBf/gBf/gAgBgA
f6htfSf/dxf6gRg+fTfPdheeeyh9h6d0gUgMglfviHe3f8grg0fch1fqeQiFhGgufkegf1fyhHfJc8dHfbeQffhYgvf4hpeN
eog8gli6g0gzddgzg2g1gngAfohMgEd/gshJgJjog4gAgsijfrj/hNjHhFfggcf8gBf/gBgBf/gBgBgAf/f/gBf/f/gAgBgA
f/gAf/f/gBgBgBgAgBgBgAgBgBf/gAgBgAf/gBgBgAgAgBgBgBgAgBgBgAf/f/gBf/gBf/gAgAf/f/f/gAgAgBgAf/gAgBgB
fOk0hafVfDhTgqhoe/gCfPgeecgRh3d3gQffg/g4hPereuhLgzfZhzesgYiCgjghghfYcvgRfmf5ayfvese/frgZh7efjofj
e9gLfgiEhDe1cig7iEhJgkh/fUgmkJeQglfTfviyh6fUgqhOhRjDe+hUh0jUhYg6f/gAgAgAgBgAgAgBgBgAgBgBf/gAgAgA
f/gAgBgAgAgAgAf/f/gAgAf/f/f/gBf/f/f/f/f/f/gAf/gAgAf/f/gBgBf/gAgAf/f/f/gAf/gAgAgBgAf/gAf/f/gBgAgA
g1isf9eLe/jOfyf9eyfxeVe4epf/g7d+gle+gchYf+ffefgvhQgHfZhLghhRh4fQgjf6c8hPfjeretgmgGd1g+frjkekhgfD
fDhRhVh0hNaofTePhQg5hKgRgrgoh7epgPipf3f1gwfrgLfhhTjAejfghAfnh8hqgAgBgAgBgAgBgBgAf/gAgAf/gAgAgAf/
f/f/gAgBgAgAgBgBf/gBgBgAgBf/gAf/gBgBf/gAf/gAgBgAgAgBgAf/gBf/gAf/gBgBgBf/f/gBgAgBgAgBgAgAgAgBgAgA
gNiqg0gbfFiIf6gBdTf3fKfGgbe1gjddgEfffVgIgefefkf3gPfigOfugUiHgxgZhBdSgKg2gcf8bEc8fee4fyfCgjemgDf/
e2gVfIgRfGeWdWf+gigYfKeyffgEiBgdfYgrfwhEhKfwgUgggmg9dKhKgAfLc/g5f/gBgBgBgBf/gBgBgBgAgBgAgAf/gAgB
gAgAf/f/gAgAgBgAgBf/f/f/gAgAf/f/gBgAf/gAgBgBgAf/gBf/f/gAf/gAgBf/f/f/gBf/gAgAgBgAgAf/gBf/gAgAf/gA
gEgWgnf8d6d9gefYdtf+gLgXg5fFhufSgMi2fHgJgkfzfXfsglfwg+frguhkfKg2fcebfchYgqgZb4ePfjgNgdewghdEg7fh
dmgUgci3hxeGctgBgTgFgEhLekf7j4ehf+hAfFfmhYfygVflgUhZeZhSggfLfsgngBgAgAgBf/f/gAgBf/f/f/gBgAf/gBgA
gAgAgBgBf/gAgAgBgAf/gBf/gAf/gBf/gAgAgBf/gAgBgAgAgAgAf/gBgAf/gBgAf/gBgAgAf/f/f/gAgAgAf/gBf/gAgAgA
gBg+gjgId/ggfngOf3f/fNiHgCeEhXfTgViJgbgPfhgQe0fvgQfof3g2hshCgtf7hXeofchtgVgUe4fdf6gdgtdzgOdngle4
fvf8gYgvgDf+esgXgqggeTg+f6eriaeqfRiofwgPgZfugnf2hFhjgmexgJhKfZgggAgAgBgAgAgAgBf/gAgAgAgBgBf/gBgB
f/gAgAf/gAf/f/f/gAgAgBgBgAf/gAgBf/f/gBgBf/gAf/gAgBf/gAgBf/gBgAgAgBgAgAgBgBgBgBgAgAf/f/gAgBgBgAgB
f/h8ivghf/grineafKgOdufdhng2fqhKf+dPfvfSgUd9hJeagdfsfgfwgWd7fLgEhUbeedfhgRgZh5fse8gIgbiNgjhjesfb
g3eUhKftf4ieeegsghe8ddfEgFgudrf1gNfogRiXgdfpgTd5gHdqc1iFf0eMfnhKgBgAgAf/f/gBgAgAgBf/gAgBgBf/f/f/
gBgAgBgAgAgAgAgAgBgAgAgBgBgAgBgBf/gBgAgBgAf/gAgBgBgAgAf/f/f/gAgAgBgAgAgAgAgAf/gBgBgAgAgAf/gBgAgB
gWgsgBfLfTf3gCcmejgOcJfQg4fxgthogZfSehgFgUeufPd/gtftgIgWfogQfXfTg6hwe9gSf8gMfjgleQfTf1gwhReugpgh
ftfthCf5fpe4fngLgqfLh5gBgsgUhBeqfigOfrd7hJfagLgdfJgYd9fpgLgAfLgff/f/gBf/f/gBf/f/f/f/gBgAgAgAgAgA
f/gBgAgAgAf/f/f/f/gAgAgBgBf/gAgBgBf/gAgAf/f/f/gBf/gAgAgAgAgAgAgAgBgBgBgAgAgAf/gAgAgAgAgAgAgBgBf/
hHg2gIfOfChTfbdCepgldfghfue+hid8gShgfLgvf2gbfjerfgf+fwg2hZfLgOgWhTeYebgSgug2b2gMfdgZgle2hudHfUfq
fvdugWgEfffdfQfQgLeMgIfpfug+gVehftjUfKe9ggflgfhHgjf1gqgHghgyfrgRf/f/gBgAgAgAgBf/gAgBgAgAgBgAf/gA
f/gAgAgBgAgAgBgBgAgBgAf/f/gBf/gAgBf/gBgAgAgAgAgBgAgBf/gBgBgAgAgAgAf/gAf/gAgAgAgBgBgAgAgAgAgAgAgA
lPiIgfgneTikdBbMdXhyeJgeitj9hZi7hOg5dte/Wrb/hjehd4bdgzbHdph4h0eYdndbhth/e5iChFdWd9ibhbjBhag+hIik
jEfngCi9hXiagnZbizcgidgUgJi9iWehdGeafRjfeCfXcRiZiBftb6iPbKg0a0e5gBgAgAgAgAf/f/gAgAgBgBgBgAgBgAgA
gAgBgBgBgAgAf/gAgAgAf/gBgAf/f/gAf/f/gBgBgAgAgBgBf/gAgAgBgAgBf/f/gAgBf/f/f/gBgBgAgAf/gBgAf/gBgAgB
fmhSjJg4eigKe7g3etgkgBfriVeIgleKfzhRfrgCgbgffpg5gafJfQhOiAeefShNgdd8fvhig3hGeUcTiYgnfLejghgRf+hO
habjhlcgg6Z5hed9g/fLd1g+feg/gifghLgYefgDfLfGf1fOfjhVgVgrg6gSf+eDgBgAgAgAgBgBgBgAgAgAf/gAf/gAgAf/
f/gBgAgBgAgBgBgBf/gBgBgBgAf/gBgBgBf/gAgAf/f/f/f/gAgBgBgAf/gAgBf/gAgAgBgBgAgAgBgBgBgAgBf/f/gAgAf/
ejimhchjefh1f7gXergpdCd4gxeMhHc2gNg4gSinhEhcfLhtg0fuhIgShEg6fygChMfLcDg6gpgXfefshsgveFgGg+c0gae7
hGbkh7dKgIf2gNdQgRfrgDf/hkg6jzdIhTineQhqfwfUhYeRg1i0fOipiUhEhNfDgAgBgBgAgBgAgAf/gAgAgAgAgBgAgAgB
f/gAf/gAgAf/f/f/gAf/f/gBgBgAgAgAgAgAf/gBf/gAgAf/gBgBgBgAgBgAgAf/gAf/f/f/f/gAgAgBgAgAgAf/gBgAgBgB
d2iXhLinfRgth4iCeDgJeih9iTeYhmbyg5jmg9iriBhseeiGh7hQfngqhSfRfnh2hOekfDhBgVgVe2hdiTiMfJhKhOcsgffr
e1c7hIdme2ekhBfVfugZeee+iRhegUeeh6iPevfIgjd3iReBgLhwfkjtj1ghizfSgAf/gAgAgBgBgAgBgBgBgAgBgAgAgAgB
gBf/gAgAf/gAgAf/gBgAgAgAgAgBf/gBf/gAgAgAf/gAgAf/gAf/gAf/gBgAgAgAgAgBgBf/gAf/f/gBf/f/gBgAgBgAgAgA
fThAfaepd7guX6fmgCgQfkjEe0eYhtffgLcmeXfwgNeHf7cYfzf+gQgedje/hqgcgbche4gYgFgEcdddZUfTgQcKgrb6gZet
bzfcgmiFfdfhZvg4gVemZ+h5ede0h5f5e0gugSffhTf8gbfGgagTfjgOf2fWaVgygBgBgBgAgBgBgBgAgAgAf/gBf/f/gBgB
gAgAf/gBgAgBgAf/gBgAgAf/f/gAf/gBgAf/gAf/f/gAf/f/gBgBf/gBgAgBgBgBgAgAgAgBf/gAf/gBgBgBgAgAgAgAgAf/
fEiNh0dWeEgeVpfkbxgLfZfxf6eQgceSgAfjf4hDgqe6gdfCgVf4gygzh9e9fqf5h4f1f0gdf4gEdAZTd7fkf+XCiXcXgYdb
dsgPgHgtgzeYcshNfygCbtgke2dcjQfafnhQgUfWgTfqgNgdfxhVdcghfdhPYOhOgAgAf/f/gBf/gAgAgAf/f/gAf/f/gBgA
gBgBf/gAgAf/gBgAgBgAgBf/gAgAgBf/gBf/f/gAgBf/gBgAf/f/gBgAgBf/gBgBgAgBgAf/gBgBf/gBgAgAgAf/f/gAf/f/
eriGg9fMeAhzivffd9fegPfjeMc1gkcmhKgxgGhqhre7d3g2hXgygTgahJgIhEgqgieYfHfwfef1cSdgc6fMhReDenbhetcu
bVjXhBfIfJcccEinfZi/dugKfncag/dVgnhQffc9hxgDhDgEf5gkgRe1gkfiiDjggAgBf/gAgBgBf/gBf/gAgAgAf/gAgAgA
f/gAgAgBf/gAgBgBf/gBgAgBgAgAgAgAgAf/gAgBgAgBf/gBgAf/gAgAf/gAgAgAgBgAf/gAf/gAf/f/f/gBgAgBgBgAf/gB
ftf7fof2gFfdVkYgduf5c+hteHhQhpdifLbsf4c8eTWNfKcGeOeQf4fldQhAf5f8fPd9cKfqg8gIedgGW6eYfzakfPa+gseV
fka4f0hPgIhfWhfHg3X/a4fReNgBgOiScShugsgYg4fff9e8fWgFgRhke/g+aldGf/gBf/f/gAgAgAgBgBgAgAf/gAf/f/gA
gAgAgAgBf/gAf/gAgAgAf/gAgAf/f/f/gBgBgAgAf/gAf/f/gBf/f/gAgAgAf/gBgAgBgAgBgAgBgAf/gAf/gBf/gAf/gAf/
fXgWcneuf4g9j9XacRgBa/bLfefVg6fZfNaPeqecfievfXdJgGfGgbgodmgygzfggfhncofngrf/eIlueUfufqh6h4aefacy
dla8gOhGgkfobqfmgNdEcEgedQeChaeUb6hTgrbHgvfLf2ewgsfMekgpfff2h2cxgAgBf/gAgAf/f/f/gBgAf/gBgAgAf/gA
f/f/gBgBf/gBgBgAgBgAgAf/gAgAgAgAgBf/gAgBgBf/f/f/gAgBgAf/gAf/gAf/f/gAgAgBf/gAgBgAgBgBgAf/gAf/gAgA
fzg0efcZfnenjBgle4fudrfcfEeRgcZaf1fRese8fuc6fBcngcfkfWgcexgufPfjhGaUfKg0g7gXapdPcFfWgafneibsgJaz
bOeNfHjVgcdfaLfdfXcufCgLdFZKh8eQdzilgHh4gmfXgThgfrfMfRe/fsd4gdgLgBgAf/gBgAgAgAf/f/f/gAgAgBgAgBf/
gAgAgAgAgBgAgAgBgBgAgAgAgAgAgAgAf/f/gAf/gBf/gBgAgAgBgAf/f/gAgBgAf/gBgBf/f/f/gBf/gAf/gAgAgAgAgAgA
fVhRfOe9flhkfxi8eigJfhhbg4jZdsgsfChFcGgYgAeDgDeBk9hdibfqiHf8fLilhufDf0ameWineJfwfogPeyfAgPkGd5gz
gNhhcVfXfKecfIfdhQhweFiMiYhvfvjagVfyiLfvgmh0fUejf5iyiNfafje7hWiugAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
f3flgCgFfXf9gLfQftfhfJfpfxgAgFfQgugmfqg9fFdYeoe4grgAgKfBhghdhYgFgAfCgCftgQe/f1eheVgleje8hpdthsf5
gKgagqgZgfgNeLgKf0fWg8gLhaftfsf3gMf1fygWgigRgzhDfRgGftgMhNg3flgbgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fqgYg0gUfQhIgEfjg3f2f5f+foeigFftf0hFfgfNf6gufsgChNf8f2fyfRh9gbghgihbf9fzfbgYf2fci+fVgYfCfEfMfJgV
gHiCe6fXf/gDgsfxgNgbe5gogjgDgofkfbf6hjgAgqgYfdhLeVgQfIgGfegsdrfigAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gpg+gffygMeIgGfcgUfrgCgQfwgIf+frgUgRgahFfdf7fxgfghfjfYffgyghhBgJghhRf6ghgFfIf/fjevgTgNe4eOh1fJfp
f5frgLgRgnf+fcfpgmfEgte9hVfggSfegLgQfbgCgwg2goh8f/gef3f4e8g6fEgogAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gBfvgngQeugUhyfqfjfygGgDgBgFfmfMgYgUfZfpfQgHgQgXfufwgRgVfHhEfif6gGfRf2gTghglgKgOg0g/fSfGg/eTfQfy
f6gJgffHfHf9eqgGf5fXhVf9gbfogJgPfigJfmgde5fQgaf4ege/gggGgvfvfAgOgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
ggfuf7gpghf3fhf/fWgFfigIgBfqgEf3f2gyg1iDfwfugCgQgYfdfEfggNgbg0fTf4ggfufSfZfff1fheRgDgWgffcgkfKfu
gSfng1fig2gGh1fxgLfrf7fufrfpfsfZgBf9ghf3gDgtgYe0g6gffWf9d2g9f5gOgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gXgjg5gEfmgfg8eafPfWfhgRhChFfyfJejg+gbfqfcgAf+fVgYgAf8gXguhVfAgag5fagQgDfNf6gCgyfVfLgigTfkd3gPfh
fmgLezgZeKgAgVfyh3hagUfHgaffgXgtgbgefsenhyfkfMf1e9glfKgAgOg+f9hcgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAergXfdfpgOdZgHh5etfmgkfRf5fLfZgDhxkNmdgLfng1fhgHaAgdfqdbe6iChlgAejgAhbh1fBgTgJg4gVe8fjgjflf4dY
cVe6hagBhGgBengPhCf6iQhcdvhUglgdfxgRiRexfrgQgqe3hsege8gLiHeDfvhIgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fhf8eRePe7fyi4gbhce4ghgTh8daf8ebgjjVgOdzgnhHfng2eueIghgJgSglg7h0gBfngzeChFftflgQgIg6fQfvg3ehgFgi
f5fwfBhIf1gBfif5g4fGhjhzfVilfTgOgXf1fKhFhOfDfuhRgqhJhGfWfagCeqeGgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
g3fUgMeUeTfjeJfee/hPe2eoeZf+f8dYgyf7fbhKfKgcgmf2gihJgNgwgUeCgHfdhygSfdf5fHf7gigTf0fufOf5gRgye2e5
fJfoghfbhXhVfEfKfofqfzf+fzgcf5gUfMhrhBfsfdgLfrgHglfggjfCfofwfmgQgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fskUgugXgahYgIfBeUfYgDg2e+gsf8fQgNhBfth+c7b4gNfYgRe+hGeHhUhhhrgxf6dDeYc+f1gxfodefdhFfbeSgyeZj1fH
g4gchbiOhOfpdKfKgPfMhNd8jHgGhXfPggfxf/f0hfg3gZithqgtgTgGhhhQc7g/gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
f+hUeafzf4fSj3gjgLgrf2iRfLgGf5gvfvfygXeNfzeWfrfPe1gCfnfReZfogEgsdwfFf1ghgMf+gMf7fjgOgcgHfVfdgvgO
fwhDg3f7f3gUfFgTe7frgDe5hYiIgLfof1gJf3lEgce6fZgOhEfwfVf9gQgNg8bFgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
iNfkgUhWeSgBf/gjfIc+gMh4epfNfVfaiyhaiygFfCdid4fHg5e1hhgAgLexhriaeCfbfwe1i5fEfghXeGhAd1fVfycLfPel
e3goh+g0fpfSg2gZiTc7jdhDieeNgQgVhye7dpf7hAjgiBefgwgbfvg2hAhrfVh1gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fxgggje8efgqlTjGhkflgLe1jeeDfvd+e3lLd+d+gVf2ewjIflehffg1hJiVesiFf2cngHergifNgDfIezgRd5hvizeTfVg+
f0eugJhbeqekf6fzflgYhxhygfgEfkfsgEfMf0aPgxgee1ive0fmfofQfSgrfMgQgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gWgbg4gEexgSgIe1grfTeufdf0gdf8e/hIg/gZgCfDcWeweQgbf2gJfOhMhnhagzgIe5f5fygYfBf2eeeDgpeQebh8cuhWgF
flgWgTgJgof+eOgJf1fShAeWh5fQfYfvgcf5e1f7gVgfgyi8gWf5fjgLiIggfOgigAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
hrfge5f8fSd9f0f0gnfogOgPgLf1gFfJf3fQgBgygChxgThuhNgDfBfxf9eofTfIfsf8gGfMfsesf2fViif2hhhaeCiefhgK
f5hUf9gZhtgMg/eihMdJfcfFeEglflfzf+gbiJgZf4jffJgTdrgniygJcIgCgcgugAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fsgqhHfreveifqdve1ghe0fZfVgReFeTgVg+grhYfjfdhrfyfTfslxg1hGiniTgmfdfLhFgSgthbgigLhLfcjDglc0h4jFgZ
dAenfufsfsevh7f6fshdcWjUisiQg4iWgdgFf1gcfug7eJghiRicf3gHa2klfIeygAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
f6gtfEfdfyeRh9fGg8gFgEgGgMbogXf4fFgke5fBhTgCgdhpiBf4f4e6gvh/hbgsgJfNfrd2fbgVgBgCfFhSfJfahRe3glfy
gahCfzhQgbgSgCe0eqgUgohOhUeLe5g9elf5hvfceBfhg6iZgVeXgWfXgBfue5gZgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fff1fhgyf5f2e1gWe7glgCgVgRhTf5gOgqf3fQfqfqfdgJfyfag9e4fTgUgEgRelf4fqftgWfzgBfugCfle/f7fogWf+gQfu
gJgWhvf6gKgAe9gufpftgpgVf1fefXf9e6f5g5g2fqgHfJf3fBgjfpgcgrgKgFfLgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gyk2g9gIe0gtdwdofdgafSgbesg0cyfUi9hjhShLdbeMgre2fPfWkShZhRiohRiKemf4e/hEhqfMfNfyeTf3fyeseCj0mqfS
eAeThTj9fQfhgYfJf+hKhcj1gbg+hsg3fZf7hvgVgqhce6kUi6jJgRffcij9fEf8gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
eOgMfqgJi2f0gyiDe+gDhJiyfqfBfZhOfzgog9eMgjgUfIiAeWgughgreTfKgwgYeegqgYgZgHiLfwi8jTgdfigLfCeHe6hu
gnhNguhVeafmhrhbfdiXgIhfeng9fxf9fAezgtgPfSeyfye3fmiRflg2fegegMfxgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
hle3e7fAf2j2hXgmeMeUfMg0f4gmgAgVfEgDgChUfggfeNeLfMhIfYfzgcejfldtfecxgKhygpfHfIfyhDf5iAiHe5gTdLfM
gegrhAgciegSkwglgrewgshbdYfUecgCfpgNfkhbgEgRe1f+hWiYcZgrZyfDdbgigAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
e7fgg7fdgIgof2g8fwfdeugXgAf5fUf+gcfzevc+fWeqgBfmegfzg5hSepe9g1f4f/eCgoeehehqgFgieUgcfGgTgLeofsfI
f4g+fjgRehgBhrhJe3iihPhagMhFfhfufogMgPgNeQcof5fnd7gTf1gOgGgugTfpgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
iko2fPidiliYafekaugqf8noYzhAgtkcexiufDlVdegqffd9oJednPi/fkiRjzfRXejJbalkfcnbfdgEfDdIfbgKfin3idg2
hXfImofqiPgTelfaicm2ewlxh+kViRjNgccrixgAgwmVfzqDgdiXgoc+eyc9dYe3gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
f8gVffgngaffgDgPfagFfzgMgHfpf7gLf5gsgUf0gGf8fygPhFfRfFfwfrgXhQggf3fNf9hfflfmgAfteHgAfNfhgcevfrf7
gIfigTgMe3gNe9gEf2hHgNfofygAf8fsfof+gGgBfzgWgNf1foe0gsgAg0gTeufygAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gofdfPg0erdbflfSfyflgNgFf3esfxgGfugLg2f8fxhKfbgsgcfDfcfjiZfggWgJgTgufzjtfTe+f4ene3fSgWfDelgbhkge
gRfIhQf0h9f7fYfef6fLgxfXgnfEgReffXgXfyftfphwgffzedeRgzfme3fgeMfygAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fpgUf5gKgmf5fogLgBgKfZgRgNf0fwgJgDgDh8faf+faf3f+f+grhXgVfTgbgIfTgPf5gJiUgTfngAgBfvfof1fzgnfagIfj
dXf0f/f3gKgEfNgNgWgegMhvf4gQgVgBgIf/f7fffvfggDgGgAgpfQgIgOf8fqgngAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gafRfcfgfre8gTgqf5fkfygSfagDf2fGgbfdfefzf2gKgPhRgjfTfYgLewflgaeRfggQgbhpgOgogufdfzgtfWf4gYeafcfv
ghgxhOgTfsfIeEdZfdfJhBeYeagngWgDfugKf7gge6iHfyhJc7gLiEgagLgufggMgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
ghg9fsf2fUfOfXgJfhfsfkg7f+gnf4fugMgPfwg3gHhDfxfgf/f4gvf+gIgsgWf2f4gyf6hKgUe/foflgcf8f1g2fseKhSfx
f+gVg7f3g/geeRfkgwexg1gkf2fTfyf3fngBgzfhgQhUfvg1fQhue7gGdWgYgFfxgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fDgneVgWgTfohhgPg3gafkg9gOgIgEgfgTfyglcVgjfXfze/engHfbfefTgUhshEfMfXf0f5f3gLf8f9e2f8fugAeYfbglgl
gSjOfjfugDgOf6f1fFjAfvf6gSiXgigPe4fyhHiRfCfzfbfri/gHepf+fugLgmcOgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gqiugSfJegeLecd3f1g8erfFe4hvgPeahEfcevg7emfCgbemhkf3fxgRhIhMgPfOhZejf5hHe7gQgFe4e7goflfJfriJhZeN
fMeRhQiWgyhieqfKgBgMgLfvhagGgugYhNh6gEe3gGfpgQkbgZeUfTfffaejevgUgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
f5blgfg9hlingReIcGdOf4hXhGjyeajXgehNfsiFflhWb+ergYifh8gneGgCgfc6f5bhdymVgXhtdRgojFgBhcfwg7gphody
fAfGigg6hpfIc4fkiQjFhQfmbgh0iif+gihCcogVf9iwbigQe4iweHg1cbcxhzg/gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
d1fziAgIhugHeaghdniYeqgMgif2cwh1gxiIjpeNfmhZgrdaiQZCi/htgUgpejjmhPhFfdf6gCfmeSfheXh5e8f2gAj4dthC
bId0d4gIfsgZegg9gFfKhRlMfbkLfCjdfIf/jOeAdMfJfeh1iGhKhnfUg+fYiQiFgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
f5f2g8f7gse8fJgNgyfufeg6fkfAfvfNgegRgkewf2gXfEfCe4f2fYgPe1hyfwgUgUhugPfQgTf8gDgReEfveme2g+fHghfW
gIfoffgJfQf5hOg/fcfwgjfnhkfefqePf7gHfUfZe3eYggibdtjFf6gDgFhXfDgVgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gFhVgAhDgCfre6fLf3gAgCfzgRhWgDgifwfLfng9fJg0fse2gQhOfXfMglgYh7e9f/gcftgvf4f4fmfYgrggf3e7ehfShRf4
fzgdgWfygCgxevf0fngUf8effcf3f/g8fPgLhSggf4g6fafsgkeiekgNfEgsfAfzgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gjgGhOgKe9hafgg/fGd4gpgIflgvfbe4gTgshRh7e9eDfuedgqehhwhQgcggevgsftfBgNgPgrfpfqfSemh3e6eyjSeHaYfS
fueUgygne0fdfygihiewh6fcgGe7gLfehMgDdEeVgfgRhFh1fAhWjff6h+d7eIhLgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
eKhbecf4i3gSfZgdfSeef4gefOdhg8gXfNfDf+gRhIhuh5kIgvfWfDezhJhno5dCe3fGe4e+ecftgQgan6fIkkjxg+eugHe9
e+eefGhPd0gEeUdhf3frfmmLhkeWhMhehwgKbwitgWfddkhLepf7jmftdKfNo2gWgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
f8gHg2fuf4fphRfagxgefggvfUdSgQfrg/gSf5fTg4gzgaf5gHfnf5fzfZgMe1gEgShSgAflgRgdgLgAfmf3f4gYhvfbhCgE
gZfwfYfVgYf/frgMgEgWgtepfxgmfwe2gcftgpgMe3fBgXg3gIhufufze0fViFgUgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
iHgZgTgaeniChkgAfXeNf1iihXhMhEiheafdhhh1c9dgdseWfVf2g0eTiobdikfCiZficVmjd6jLeFfwfahgfBejiWdrbQhM
g3gEjDfckjfjgOg1iBhzhmlNbidZhHcBffgJcvfuj6gPfIYCgbhKfGgPf+fRdfhMgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
hMg8iYgxhvjNeEfoeZhac6iOdqfseohng1kOh0jwgrgqgDdQi1epk/fvizeCe2d7f+eRdycCgOfSeugPeWh5ezeMi4j/bieP
eUdPg0ghk/gqgefWfogYe3oscTljhPgifufoh3iLhGgrenfyl9gvfmfZgOd9kPgsgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
glkJgigCfSfyf1fHg3exehfue4grfpe8hAf7gvggd+aXe+eKgdfrfYfLgthCi5hngfeSfJhVgofFfrdpeCgcdWdHiVbdicfR
fwgbg+hkhKf7cXf0f4fUiIbti9e5gXfWgOf1djfcglg9hQjWgPfifogRjeicdXg5gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fhgdhIfhgcflfJgUfJfefkfgfxgSf2gNgIgDfkeEfYd4fdfmf3gWgrgVffgWhghDgre3f1f0hTglf1fsgmf9e3fogmeSf+hD
fGfXfxfygQgAfZhMfPg1gbgTfwgigTgWgWfwf7gLfyeWgAgWghg6evgNhghMg2fegAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
hTfAhkfteegTgegKgFeFfrgZgli4ftfYgGhah5iNgWgoeNetejdwgahdhEe0gIfQfac6fwfOgYeJgCg/fLg2fgfwiQgqgUhF
exechhgLhCfyeKg6hVfQgohAeRhggqfKfwf0e0eyhZebfPexfahwhgf9hSfVfFe6gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
g4f+gqhoe8f6f5fQhWf0fqf/eJhHfme9fhgrgOgpfOfGe2frg9hXdZgDfTd8g1glfIf5gggbgLgihWgcfZgOf0hGfqcvggfq
fsfSeLfQgNgVgngcgWerhSgkfFgEfOeKgDgXdxfQePgLfIe/f2j6gPgAfzfxhGgogAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fcgtgggUgEgmfLeyhcf+fXfHgMdgfifbgdg5f5fMgSgqfFhSfTfEfWgIgqgefyhmg3gmgoiSgTg0fUfXfbf0g5fMfcdcetgj
fXgXfqgRfuftgSgLgrhTf/gReggyg4eggkg1ezgYfagufihvgFg0ghf5e0hcexhHgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fTf7f2frhRgSergJiEfdgCgPgLgHftfmfWgAjIbufjdufIfrf+jQfsf4fhf5g3g5godyf8ergshFfUgRfcgJfZfbgCd+gFg3
bofrdhgjfugRgvgOhPiwhIhAgYfvf+gMgagHgNg0gcgGfbflf+hUfzgGg+f7fmfwgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fcf2gCgRf7eMgAiFhkgDgigDhAf8gLf/f/fWf9h1f7esfqfSevevhuf2htgZhbfphJiBfziyfjgmgBfVhFgQcgdLjie7fcgO
fifuhOfQfUfuZQfkfthqgBfZhrhXgagMfJgBghgHhJfagcdgeJgvf9fqm1e4gafOgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gxgygKfuf9gVg0gEgNewcIf5fPgtfthLgAgWhGgoeoeKf6epfOgAitfGg0hQfPfmg9jCeleKf6hme9e1f+e5f2f0g+f0h2eU
gcfYhuhrhofog4gSgqiKgveTfRezh6cmfvf2eJejhrgKf4f2g0khdPgSetfnf+hagAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
hCfjgFg8gPfbfFgQfIgbfhgDeqf4fSfpf2gGfohLflfcfrhHgygjfgfwgjglgEfofLfjfCibfvf9hLglfrf7hWfBgufdhbga
gDfQhAgSgqgEfUfff6fqgBfUgIfvgkesfhgQf0fwgSgkewgCgAhNfGfbgTgHeTfogAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
hVepgyfYe7gDf2fhgVfiffg2e8gpf0fkgwgrgviPf2heehe6hBfWe9f6g+fhhnf/gNipf3gNhJfBgBfikVfwgYhde8kJjSfx
fid6g1gcg3gOgpgBhNeLicgLg8dvghdGgqf+f9fAgygugdfJfRidgdf+fGhueog/gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gkgeeXe+escnfbf5hygFfogQggf6gJf8f7fSf7eWgCiBfWgChKgRfOf1esf5iNfifndqgThYfjgOftfMdnfwgpgJc6fsenfX
gfjogRfkg5ghezeTfBfafffLgXg/f/fuf9grjOhTfRhOe2gXeagkfSgMcqgwhJf/gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gOfffKf8e1fvfcgUf2gqe2fhfSf6f6fAgegaf1gJd6hAgig4gthrgSgRgcf/fdfShtfwfifefygegVgTfPfif1e3fegLeoeL
fqg1hGf4gogofIfdf4gEfjf/fthZfughefhMg7gHfYgvf6gBfogzfnftgIfBglfCgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fUgVhCf+f2g0gShFfcfrfOf5f2gHfmgAgcgAfTd2fkfLf4fTe6fUgXgofKh6iAgEgPf8ghg3gXgmgEf1gAg+e0e7hRfOfef5
fugBgigEd+f3emgzfegwhXfIg+gqfvfsfdgMf4gMeZZjg0gNeTfjftgGhkhGfXftgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fif+f6f0gCgLgfgTfuf8gaf5gGgYgFgafafyf4f3gggEgBf1gVgbgXf7gBf1f6f9fmgYfsf5gAgYfvfcgXfbf3f/gle9gSgo
gPf6fYgAgkf/f6gMgNgOflgxgCgBgQfzfyfvgxgLgOgMf+gRggf1e7f5f+f7gbgJgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
iBoDhRfbhAhHhtekdXdKlLiufvixeAjpegd6eUjLdJdPfIgahchIipe3hZjWizeTiRh4bUljfJl0ejeigdeUfVdJfHeElkf4
hBgnk3kbfKePcgfRjXlZf+VjlChGjMfHfffjcKfzjGgNd/l2gLjUglgahmhDcPgzgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fNgyfwgkhRcdfPfDfJhHgYgVe8glgEgRgygkgQd0gIgYg3gPf1fdg+e/fChkhHgMgOeJfsgLfuesgEgndwgqgDfWd8heaFfe
ghgrgOfpgkg2fogJfdgNhqg9fughgQfpg3gCfEeNgwfJh8iVeidtf/fCfAhmmPgegAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gIgGfAf2fseggqfuftfqfdgXgIf3gMfrf4fyflf3gKfzf/f2ffgmg2f7f1gEgbf1fkgcf8e7fyf6f5fifsgOgxgzfLgpgsf/
gNhBgDgTgMgGfffagPe/fee9gYgyfzgBf4gAgbgxgohFfFgHfDhHfYgWd9frgZfhgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gcg5eTf0gxgBjzgMgbgJfJhwfpgLe8fqf4fmeSePgCeChZfcfRgpf/fQelgHgphfdbe6fSfye8gmf1gse9f2hVgggCfbg5fn
hnisglgCfif+fuesfkfae8fDgLiJf/gBe/gugwlEfgfcergTgqf9gMf5gCgXhefGgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
djhjfzgvfDfpeuf7fAgUeSgce+fCfue1fkgdeRd9fCeagghhgZgKh+grhjhag7gJgXhvfUj5g3hXgif4f8gydMfQi1gmd8hV
gndqg+f6jFhGdlgldshmi6jxede1fCfafLgihqc5evefhbjGe5fcekfBhVc+h6gEgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
g/e8g4fceOg9fmfbhJfogZg8gOeof3eogmh0gbh5fgg0fVfkhSexiAfzg3fgfdf1g3gYfmiBhNgofpecgxfweaf6e/c1g5ga
fTfHird+hAgfhSgogtfkiUhoiafthicDhPfcffevfygxg4fhgRhXeRf6hRhBfmhIgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
fmg3fifef9dCgqgMfTfve5gXgIgDf0gofzfGeyfvgkf1f+hAefgvgrgNhAhchDgUfpf5gRgnfkg5f9fmfbgsfsf2fkfHfRfq
f4gNhJghfmfyfdfyg1gBf3fmgdgqgSf5fYgEfQgwdxfQf2gyiQfnfWgZgGhtfkgFgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
f/gAgAgBf/gAgAgAgAgBf/f/gBf/gAgAf/gAf/gAgAgAf/gAgAgAgAf/f/gBgBgAgAgAgAf/f/f/f/gAf/gAf/gBgAgAf/gA
gAgAgAf/gAgAf/f/gBgAgBgAf/gAgAgAgAgAgBgAgAgAgAf/gBf/gAf/gAgAgAf/gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gHhJeefagNfdgvgOfmfegDgOhsczgNeqfGfJgIfYiNhBfjiHfpeJgwgMe3gpgyg6e/eggKfzgEe+f1ftlAgofai1hxbdfugv
f4gEg6eggJgCgMezfFe5hChXh6hsfTgufUfxgOhofZg0f4hyf7dfeifZgXhBj9fjgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
hFhffuiGe6f7fAfyh7fFgagjeHiaebejgkgDe2gDd9duenfqhDiZdOfogDeDgXh2gFfLfoh4f0ghiSgmfxfwgpfbfPc1gteu
eXfxd3fwgDgffkgsguexg5eeg2f7fbdnfkgbeOfaeZhGeCfLgGi2fSf7flgAiEfkgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
ghgcg3fGfrgbgIgSgieJgvebgsgsgufXgUgneug5fagQfmgwgegxgefofUfSeXgegVgXfgfBeVgcg7gnhHfxgUdggOgogehI
eYfbfXfJfGfwgrgTfle6gMfRfYgAe+eWgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
gAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgAgA
)";
