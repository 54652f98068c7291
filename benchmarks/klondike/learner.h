// The gradients of the champion's network, and the steps that follow them.
#pragma once

#include "deal.h"

// If `card` turns up on `table`, the chance of winning is about this.
struct Lesson {
    Table table;
    int card;
    float chance;
};

float uniform(mt19937_64& dice) { return (dice() >> 40) / float(1 << 24); }

class Learner {
public:
    Network network{""};  // the weights, rounded

    explicit Learner(mt19937_64& dice) {
        for (int r = 0; r < ROWS; r++)
            for (int i = 0; i < (r < MIX ? WIDTH : r < OUTPUT ? POOLED : NEURONS); i++)
                weights[r][i] = (uniform(dice) - 0.5f) * 0.2f;
        step(0);
    }

    // Adds the gradient of the lesson's cross-entropy, and returns its squared error.
    [[gnu::flatten]] float study(const Lesson& lesson) {
        int count = 0, turned = lesson.table.orderOf(lesson.card);
        network.think(lesson.table, thought, [&](const auto& rows) {
            facts[count++].assign(rows.begin(), rows.end());  // the table's, then each card's
        });
        float error = thought.chances[turned] - lesson.chance;

        Vector pool{}, byPool{}, byShared{};
        for (int i = 0; i < POOLED; i++) pool[i] = thought.pool[i] / UNIT;
        for (int n = 0; n < NEURONS; n++) {
            float neuron = (thought.context[n] + thought.cards[turned][POOLED + n]) / UNIT;
            if (neuron <= 0) continue;
            gradient[OUTPUT][n] += error * neuron;
            float byNeuron = byShared[POOLED + n] = error * weights[OUTPUT][n];
            addTo<POOLED>(gradient[MIX + n], pool, byNeuron);
            addTo<POOLED>(byPool, weights[MIX + n], byNeuron / Network::POOL);
        }
        for (int fact : facts[1 + turned]) addTo<WIDTH>(gradient[fact], byShared);
        for (int c = 1; c < count; c++) {
            Vector byCard;
#pragma GCC unroll 1  // left whole, the loop is vectorised
            for (int i = 0; i < POOLED; i++) byCard[i] = (thought.cards[c - 1][i] > 0) * byPool[i];
            for (int fact : facts[c]) addTo<POOLED>(gradient[fact], byCard);
            addTo<POOLED>(byShared, byCard);
        }
        for (int fact : facts[0]) addTo<WIDTH>(gradient[fact], byShared);
        return error * error;
    }

    // Adam moves the facts' rows and the output. Muon, which learns faster there, moves the mix.
    void step(float rate) {
        for (int r = 0; r < ROWS; r++) {
            float adam = r < MIX ? rate : r < OUTPUT ? 0 : 0.3f * rate;
            for (int i = 0; i < WIDTH; i++) {
                float g = gradient[r][i], &weight = weights[r][i];
                mean[r][i] += 0.1f * (g - mean[r][i]);
                square[r][i] += 0.005f * (g * g - square[r][i]);
                weight -= adam * mean[r][i] / (sqrt(square[r][i]) + 1e-4f) + rate * DECAY * weight;
            }
        }
        muon(rate);
        for (int r = 0; r < ROWS; r++)
            for (int i = 0; i < WIDTH; i++) {
                weights[r][i] = min(max(weights[r][i], -LARGEST), LARGEST);
                network.rows[r][i] = int(weights[r][i] * UNIT + 2048.5f) - 2048;
            }
        gradient = {};
    }

private:
    static constexpr int POOLED = Network::POOLED, NEURONS = Network::NEURONS;
    static constexpr int WIDTH = Network::WIDTH, ROWS = Network::ROWS;
    static constexpr int MIX = Network::MIX, OUTPUT = Network::OUTPUT;
    static constexpr float UNIT = Network::UNIT, LARGEST = 2047 / UNIT, DECAY = 0.01;
    struct alignas(32) Vector : array<float, WIDTH> {};

    array<Vector, ROWS> weights{}, gradient{}, mean{}, square{};
    Network::Thought thought;
    array<vector<int>, 53> facts;

    // Eight floats at a time, spelt out because g++ leaves the plain loop several times slower.
    template <int LANES>
    [[gnu::always_inline]] static void addTo(Vector& sum, const Vector& row, float scale = 1) {
        using Eight [[gnu::vector_size(32)]] = float;
#pragma GCC unroll 18
        for (int i = 0; i < LANES; i += 8) (Eight&)sum[i] += scale * (const Eight&)row[i];
    }

    // Steps along the momentum, with its rows made about orthonormal by Newton-Schulz rounds.
    void muon(float rate) {
        using Matrix = array<Vector, NEURONS>;
        Matrix x{};
        double norm = 1e-20;
        for (int n = 0; n < NEURONS; n++) {
            addTo<POOLED>(x[n], mean[MIX + n], 0.9f), addTo<POOLED>(x[n], gradient[MIX + n], 0.1f);
            for (float value : x[n]) norm += value * value;
        }
        for (Vector& row : x)
            for (float& value : row) value /= float(sqrt(norm));
        for (int round = 0; round < 5; round++) {
            Matrix gram{}, blend{}, next{};
            for (int i = 0; i < POOLED; i++) {
                Vector column;
                for (int n = 0; n < NEURONS; n++) column[n] = x[n][i];
                for (int n = 0; n < NEURONS; n++) addTo<NEURONS>(gram[n], column, column[n]);
            }
            for (int a = 0; a < NEURONS; a++) {
                blend[a][a] = 3.4445f;
                addTo<NEURONS>(blend[a], gram[a], -4.775f);
                for (int b = 0; b < NEURONS; b++)
                    addTo<NEURONS>(blend[a], gram[b], 2.0315f * gram[a][b]);
                for (int b = 0; b < NEURONS; b++) addTo<POOLED>(next[a], x[b], blend[a][b]);
            }
            x = next;
        }
        for (int n = 0; n < NEURONS; n++) addTo<POOLED>(weights[MIX + n], x[n], -rate);
    }
};
