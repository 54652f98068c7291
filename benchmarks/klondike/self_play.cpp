// Trains the players' network from random weights by temporal-difference learning: it plays games
// with the weights it has, and pulls its opinion of each table towards what it thought later on.
// Usage: self_play GAMES FILE. After each twentieth of the games it reports and rewrites FILE.
#include <cstdio>
#include <fstream>
#include <memory>
#include <ranges>

#include "learner.h"

constexpr float LAMBDA = 0.5;        // how much of a target comes from beyond the next turn
constexpr float CURIOSITY = 0.1;     // how often a way other than the best is tried
constexpr float FIRST_RATE = 0.007;  // the size of a step, which falls in a straight line to zero
constexpr int GAMES_PER_STEP = 48, BATCH = 1024, MEMORY = 1 << 19, WARM_UP = 100;

struct Game {
    vector<Lesson> lessons;
    bool won = false;
};

Game play(Instinct& instinct, uint64_t seed) {
    struct Turn {
        Table chosen;
        float best, expected;  // the chance of the best way, and of the chosen one given its card
        bool curious;
    };
    mt19937_64 dice(seed);
    Deal deal(dice);
    vector<Turn> turns;
    Game game;
    for (Table table = deal.table;; table = deal.turnOver(turns.back().chosen)) {
        const vector<Way>& ways = instinct.ways(table);
        if (ways.empty()) break;
        if (has_single_bit(table.hidden)) {
            game.won = ways[0].chance == 1;
            break;
        }
        int choice = uniform(dice) < CURIOSITY ? dice() % min<int>(4, ssize(ways)) : 0;
        const Table& chosen = ways[choice].table;
        float expected = instinct.network.chanceIf(chosen, deal.turning(chosen));
        turns.push_back({chosen, ways[0].chance, expected, choice > 0});
    }
    // A target carries back only the surprise, not the luck of which card turned up.
    float target = game.won;
    for (const Turn& turn : turns | views::reverse) {
        game.lessons.push_back({turn.chosen, deal.turning(turn.chosen), target});
        target = turn.best + (turn.curious ? 0 : LAMBDA * (target - turn.expected));
    }
    return game;
}

void save(const Network& network, const char* path) {
    ofstream file(path);
    int count = 0;
    for (const auto& row : network.rows)
        for (int weight : row)
            file << DIGITS[(weight + 2048) / 64] << DIGITS[(weight + 2048) % 64]
                 << (++count % 48 ? "" : "\n");
}

int main(int argc, char** argv) {
    long steps = argc == 3 ? atol(argv[1]) / GAMES_PER_STEP : 0;
    if (steps < 20) return fprintf(stderr, "usage: self_play GAMES FILE (1000 games or more)\n"), 2;

    mt19937_64 dice(1);
    auto learner = make_unique<Learner>(dice);
    auto network = make_unique<Network>("");
    vector<Lesson> memory;
    long remembered = 0, played = 0, wins = 0;
    double error = 0;
    for (long step = 1; step <= steps; step++) {
        // The games use the last step's weights, so any number of threads gives the same result.
        *network = learner->network;
        array<Game, GAMES_PER_STEP> games;
#pragma omp parallel for schedule(dynamic)
        for (int i = -1; i < GAMES_PER_STEP; i++) {
            static thread_local Instinct instinct{*network, HASTY};
            if (i >= 0) {
                games[i] = play(instinct, step * GAMES_PER_STEP + i);
            } else if (!memory.empty()) {
                for (int n = 0; n < BATCH; n++)
                    error += learner->study(memory[dice() % memory.size()]);
                learner->step(FIRST_RATE * min<long>(step, WARM_UP) / WARM_UP *
                              (steps - step) / steps);
            }
        }
        for (const Game& game : games) {
            played++, wins += game.won;
            for (const Lesson& lesson : game.lessons) {
                if (ssize(memory) < MEMORY) memory.emplace_back();
                memory[remembered++ % MEMORY] = lesson;
            }
        }
        if (20 * step / steps > 20 * (step - 1) / steps) {
            fprintf(stderr, "%9ld games, %.1f%% won, squared error %.5f\n", step * GAMES_PER_STEP,
                    100.0 * wins / played, error / (played / GAMES_PER_STEP * BATCH));
            error = played = wins = 0;
            save(learner->network, argv[2]);
        }
    }
}
