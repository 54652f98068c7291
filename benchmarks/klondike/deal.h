// Random deals for playing the champion without a judge.
#pragma once

#include <random>

#include "../../solutions/klondike/champion.cpp"

struct Deal {
    Table table;
    array<array<uint8_t, 7>, 7> stacks{};  // each from its deepest card

    explicit Deal(mt19937_64& random) {
        vector<uint8_t> pack;
        for (Cards cards = PACK; cards; cards &= cards - 1) pack.push_back(lowest(cards));
        // std::shuffle differs between standard libraries.
        for (int i = 51; i > 0; i--) swap(pack[i], pack[random() % (i + 1)]);

        auto next = pack.begin();
        for (uint8_t& card : table.deck) card = *next++, table.inDeck |= only(card);
        table.deckSize = 24;
        table.hidden = PACK & ~table.inDeck;
        for (int s = 0; s < 7; s++) {
            for (int i = 0; i <= s; i++) stacks[s][i] = *next++;
            table.depth[s] = s + 1;
            table.turning = s;
            table = turnOver(table);
        }
    }

    int turning(const Table& t) const { return stacks[t.turning][t.depth[t.turning] - 1]; }
    Table turnOver(const Table& t) const { return t.showing(turning(t)); }
};
