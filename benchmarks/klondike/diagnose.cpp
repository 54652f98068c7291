// Says where the champion loses its games, with the help of an exact solver that knows every card.
// Usage: diagnose GAMES
#include <cstdio>
#include <map>
#include <memory>
#include <optional>
#include <unordered_set>

#include "deal.h"

constexpr long SOLVER_LIMIT = 2'000'000;  // tables for one deal
constexpr int PLAYOUTS = 200;

// Depth first, over every move that Table allows.
class Solver {
public:
    explicit Solver(const Deal& deal) : deal(deal) {}

    // Nothing, if the limit came first.
    optional<bool> wins(const Table& start) {
        unordered_set<uint64_t> seen;
        for (vector<Table> open{start}; !open.empty();) {
            Table table = open.back();
            open.pop_back();
            if (table.turning >= 0) table = deal.turnOver(table), table.tidy();
            if (table.done == PACK) return true;
            if (lost.contains(table.fullKey()) || !seen.insert(table.fullKey()).second) continue;
            if (++visits > SOLVER_LIMIT) return nullopt;
            Moves moves = table.moves(), turns = moves & table.lids, retreats = moves & table.done;
            for (Moves group : {retreats, moves - turns - retreats, turns})
                group.each([&](Move move) { open.push_back(table.after(move)); });
        }
        lost.merge(seen);
        return false;
    }

private:
    const Deal& deal;
    unordered_set<uint64_t> lost;
    long visits = 0;
};

// Whether the network alone wins from a way, if the hidden cards turn up in this order.
bool playOut(Instinct& instinct, Table table, const vector<int>& order) {
    for (int card : order) {
        const vector<Way>& ways = instinct.ways(table.showing(card));
        if (ways.empty()) return false;
        if (popcount(table.hidden) == 2) return ways[0].chance == 1;
        table = ways[0].table;
    }
    return false;
}

// Whether one way wins more often than another, by two standard errors, on the same orders.
bool isBetter(const Network& network, const Table& one, const Table& other) {
    Instinct instinct{network, HASTY};
    mt19937_64 dice(1);
    vector<int> order;
    for (Cards cards = one.hidden; cards; cards &= cards - 1) order.push_back(lowest(cards));
    int lead = 0, differences = 0;
    for (int i = 0; i < PLAYOUTS; i++) {
        ranges::shuffle(order, dice);
        int difference = playOut(instinct, one, order) - playOut(instinct, other, order);
        lead += difference, differences += abs(difference);
    }
    return lead > 2 * sqrt(differences);
}

string fate(const Network& network, const Deal& deal) {
    struct Turn {
        Table table;
        vector<Way> ways;
        Table chosen;
    };
    Instinct instinct{network, CAREFUL};
    Foresight foresight{network};
    vector<Turn> turns;
    for (Table table = deal.table;; table = deal.turnOver(turns.back().chosen)) {
        const vector<Way>& ways = instinct.ways(table);
        if (!ways.empty() && has_single_bit(table.hidden) && ways[0].chance == 1) return "won";
        bool over = ways.empty() || has_single_bit(table.hidden);
        turns.push_back({table, ways, over ? table : foresight.choose(ways).table});
        if (over) break;
    }
    // The game was lost at the last table that could still be won.
    Solver solver(deal);
    for (; !turns.empty(); turns.pop_back()) {
        const auto& [table, ways, chosen] = turns.back();
        optional<bool> winnable = solver.wins(table);
        if (!winnable) return "the solver gave up";
        if (!*winnable) continue;
        for (const Way& way : ways) {
            if (!(winnable = solver.wins(way.table))) return "the solver gave up";
            if (!*winnable) continue;
            if (has_single_bit(table.hidden)) break;
            return isBetter(network, way.table, chosen) ? "lost to judgement" : "lost to luck";
        }
        return "lost to the search";
    }
    return "could not be won";
}

int main(int argc, char** argv) {
    int games = argc == 2 ? atoi(argv[1]) : 0;
    if (games < 1) return fprintf(stderr, "usage: diagnose GAMES\n"), 2;
    auto network = make_unique<Network>();
    mt19937_64 dice(0);  // no game of the training has this seed
    map<string, int> counts;
    for (int i = 0; i < games; i++) counts[fate(*network, Deal(dice))]++;
    for (auto [name, count] : counts) printf("%5.1f%%  %s\n", 100.0 * count / games, name.c_str());
}
