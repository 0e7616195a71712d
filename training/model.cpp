#include "training/model.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "solver/search/searcher.h"

namespace tsumego {
namespace {

constexpr int channels = Network::channels;
constexpr int half = Network::half;
constexpr int inputs = Network::inputs;
constexpr int layers = Network::layers;
// The limits of the quantised network, so that training allows for them.
constexpr float activation_one = Network::activation_one;
constexpr float weight_one = 1 << Network::weight_bits;
constexpr float most_activation = Network::activation_most / activation_one;
constexpr float most_sum = 255 / activation_one;
constexpr float most_weight = 127 / weight_one;
constexpr float total_scale = 1.0F / (1 << Network::total_bits);
/// An unproved move counts as a loss, weakly, so that the search prefers moves that it can prove.
constexpr float untried_weight = 0.1F;
constexpr float costly_weight = 0.2F;
constexpr float choice_weight = 1;
/// A move whose proof is half as large is to be chosen 2 to this power times as often.
constexpr float choosiness = 2;
constexpr float size_weight = 0.25F;

constexpr float doubt_power = 19.0F / 16;
constexpr float ln2 = std::numbers::ln2_v<float>;

using MoveResult = Sample::MoveResult;
using Row = std::array<float, channels>;
template <int Count>
using Rows = std::array<Row, Count>;
using Input = std::array<float, inputs>;

struct Parameters {
  struct FloatLayer {
    Rows<inputs> local;
    Rows<channels> global;
    Row bias;
  };
  Rows<feature::count> embedding;
  std::array<FloatLayer, layers> layer;
  /// Only the first columns are used.
  Rows<channels> head;
  Row head_bias;

  std::span<float> all() { return {embedding[0].data(), sizeof(Parameters) / sizeof(float)}; }
};

/// Calls `visit(real, quantised, scale)` for each parameter.
template <class Real, class Quantised, class Visit>
void pair_up(Real& real, Quantised& quantised, const Visit& visit) {
  const auto matrix = [&](auto& rows, auto& packed) {
    for (std::size_t in = 0; in < rows.size(); ++in) {
      for (std::size_t out = 0; out < packed[0].size(); ++out) {
        visit(rows[in][out], packed[in / 4][out][in % 4], weight_one);
      }
    }
  };
  const auto vector = [&](auto& row, auto& packed, float scale) {
    for (std::size_t i = 0; i < packed.size(); ++i) visit(row[i], packed[i], scale);
  };
  for (int row = 0; row < feature::count; ++row) {
    vector(real.embedding[row], quantised.embedding[row],
           activation_one * (1 << Network::embedding_bits));
  }
  for (int i = 0; i < layers; ++i) {
    matrix(real.layer[i].local, quantised.layer[i].local);
    matrix(real.layer[i].global, quantised.layer[i].global);
    vector(real.layer[i].bias, quantised.layer[i].bias, activation_one * weight_one);
  }
  matrix(real.head, quantised.head);
  vector(real.head_bias, quantised.head_bias, activation_one * weight_one);
}

template <int Count>
void add(const float* __restrict from, float* __restrict to) {
  for (int i = 0; i < Count; ++i) to[i] += from[i];
}

/// Half a step down, as the integer network's shifts round down.
float activate(float sum) {
  return std::min(std::max(sum - 0.5F / activation_one, 0.0F), most_activation);
}

void transpose(const Row* rows, Rows<channels>& out) {
  for (int i = 0; i < channels; ++i) {
    for (int k = 0; k < channels; ++k) out[k][i] = rows[i][k];
  }
}

}  // namespace

struct Model::State {
  void forward(const Sample& sample);
  void judge(const Sample& sample, Loss& loss);
  void judge_choice(const Sample& sample, Loss& loss);
  void backward(const Sample& sample);
  /// Adds to each cell of `to` the channels of `from` of the cells that it reads. Reading is
  /// mutual, so the same sums serve for gradients.
  template <bool Backward>
  void exchange(const Sample& sample, std::array<Input, Graph::max_cells>& cells);

  decltype(VectorTarget::multiply_add) multiply_add = vector_targets().front()->multiply_add;
  Parameters weights{};
  Parameters gradient{};
  Parameters mean{};
  Parameters variance{};
  int steps = 0;

  struct Transposed {
    std::array<Rows<channels>, inputs / channels> local;
    Rows<channels> global;
  };
  std::array<Transposed, layers> transposed{};
  Rows<channels> transposed_head{};
  std::array<std::array<Input, Graph::max_cells>, layers + 1> input{};
  std::array<Row, layers> total{};
  Rows<Graph::max_cells> sums{};
  /// What the search takes each move to cost, in bits, and the chance that it wins.
  std::array<float, Graph::max_cells> costs{};
  std::array<float, Graph::max_cells> chances{};
  std::array<Input, Graph::max_cells> input_gradient{};
};

template <bool Backward>
void Model::State::exchange(const Sample& sample, std::array<Input, Graph::max_cells>& cells) {
  const auto from = [](int own, int read) { return Backward ? read : own; };
  const auto to = [](int own, int read) { return Backward ? own : read; };
  for (std::size_t cell = 1; cell < sample.cells.size(); ++cell) {
    for (const int other : sample.cells[cell].beside) {
      if (other != 0) add<half>(&cells[other][from(0, channels)], &cells[cell][to(0, channels)]);
    }
    for (const int other : sample.cells[cell].diagonal) {
      if (other != 0)
        add<half>(&cells[other][from(half, channels + half)],
                  &cells[cell][to(half, channels + half)]);
    }
  }
  // A chain's links stand together.
  for (auto first = sample.links.begin(); first != sample.links.end();) {
    const int own = first->chain % 2 * half;
    std::array<float, half> pool{};
    auto last = first;
    for (; last != sample.links.end() && last->chain == first->chain; ++last) {
      add<half>(&cells[last->cell][from(own, 2 * channels + own)], pool.data());
    }
    for (; first != last; ++first)
      add<half>(pool.data(), &cells[first->cell][to(own, 2 * channels + own)]);
  }
}

void Model::State::forward(const Sample& sample) {
  const int count = static_cast<int>(sample.cells.size());
  for (int cell = 1; cell < count; ++cell) {
    Row sum{};
    for (const int row : sample.cells[cell].features)
      add<channels>(weights.embedding[row].data(), sum.data());
    sums[cell] = sum;
  }
  for (int level = 0;; ++level) {
    auto& cells = input[level];
    Row all{};
    for (int cell = 1; cell < count; ++cell) {
      std::transform(sums[cell].begin(), sums[cell].end(), cells[cell].begin(), activate);
      std::fill(cells[cell].begin() + channels, cells[cell].end(), 0.0F);
      add<channels>(cells[cell].data(), all.data());
    }
    if (level == layers) break;
    exchange<false>(sample, cells);
    for (int cell = 1; cell < count; ++cell) {
      for (int i = channels; i < inputs; ++i) cells[cell][i] = std::min(cells[cell][i], most_sum);
    }
    for (int i = 0; i < channels; ++i) total[level][i] = std::min(all[i] * total_scale, most_sum);
    const Parameters::FloatLayer& layer = weights.layer[level];
    Row bias = layer.bias;
    multiply_add(total[level].data(), 0, 1, layer.global[0].data(), bias.data(), 0, 1, channels);
    std::fill_n(&sums[1], count - 1, bias);
    multiply_add(cells[1].data(), inputs, 1, layer.local[0].data(), sums[1].data(), channels,
                 count - 1, inputs);
  }
  std::fill_n(&sums[1], count - 1, weights.head_bias);
  multiply_add(input[layers][1].data(), inputs, 1, weights.head[0].data(), sums[1].data(), channels,
               count - 1, channels);
}

/// Replaces the outputs in `sums` by their gradients.
void Model::State::judge(const Sample& sample, Loss& loss) {
  constexpr float scale = Network::output_scale;
  const float weight = scale * sample.weight;
  for (std::size_t cell = 1; cell < sample.cells.size(); ++cell) {
    const Sample::MoveLabel label = sample.labels[cell];
    const Row out = std::exchange(sums[cell], {});
    if (label.result == MoveResult::illegal) continue;
    const float chance = std::max(1e-9F, 1 / (1 + std::exp2(-scale * out[Network::odds])));
    chances[cell] = chance;
    costs[cell] = scale * out[Network::win_size] - doubt_power * std::log2(chance);

    const int size_output =
        label.result == MoveResult::loses ? Network::loss_size : Network::win_size;
    const float error = scale * out[size_output] - label.bits();
    float& odds_slope = sums[cell][Network::odds];
    float& size_slope = sums[cell][size_output];
    if (label.result == MoveResult::untried) {
      odds_slope = weight * ln2 * untried_weight * chance;
    } else if (label.result == MoveResult::costly) {
      odds_slope = weight * ln2 * costly_weight * chance;
      size_slope = weight * size_weight * std::clamp(error, -2.0F, 0.0F);
    } else {
      const bool wins = label.result == MoveResult::wins;
      odds_slope = weight * ln2 * (chance - (wins ? 1.0F : 0.0F));
      size_slope = weight * size_weight * (wins ? 1.0F : 0.3F) * std::clamp(error, -2.0F, 2.0F);
      loss.result -= std::log(std::max(1e-9F, wins ? chance : 1 - chance));
      loss.size += std::abs(error) / static_cast<float>(sample.cells.size());
    }
  }
  loss.positions += 1;
  judge_choice(sample, loss);
}

/// Adds the gradient of the cross-entropy between the moves that look cheapest and those that are.
void Model::State::judge_choice(const Sample& sample, Loss& loss) {
  std::array<float, Graph::max_cells> chosen;
  std::array<float, Graph::max_cells> deserved;
  std::size_t favourite = 0;
  float least_bits = INFINITY;
  for (std::size_t cell = 1; cell < sample.cells.size(); ++cell) {
    const Sample::MoveLabel label = sample.labels[cell];
    if (label.result == MoveResult::illegal) continue;
    if (favourite == 0 || costs[cell] < costs[favourite]) favourite = cell;
    if (label.result == MoveResult::wins) least_bits = std::min(least_bits, label.bits());
  }
  if (least_bits == INFINITY) return;
  float all_chosen = 0;
  float all_deserved = 0;
  for (std::size_t cell = 1; cell < sample.cells.size(); ++cell) {
    const Sample::MoveLabel label = sample.labels[cell];
    if (label.result == MoveResult::illegal) continue;
    all_chosen += chosen[cell] = std::exp2(std::max(costs[favourite] - costs[cell], -30.0F));
    all_deserved += deserved[cell] =
        label.result == MoveResult::wins ? std::exp2(choosiness * (least_bits - label.bits())) : 0;
  }
  for (std::size_t cell = 1; cell < sample.cells.size(); ++cell) {
    if (sample.labels[cell].result == MoveResult::illegal) continue;
    const float slope = Network::output_scale * sample.weight * choice_weight * ln2 *
                        (deserved[cell] / all_deserved - chosen[cell] / all_chosen);
    sums[cell][Network::win_size] += slope;
    sums[cell][Network::odds] -= slope * doubt_power * (1 - chances[cell]);
  }
  const Sample::MoveLabel label = sample.labels[favourite];
  loss.winnable += 1;
  loss.hits += label.result == MoveResult::wins && label.bits() <= least_bits + 0.3F ? 1 : 0;
}

void Model::State::backward(const Sample& sample) {
  const int count = static_cast<int>(sample.cells.size());
  const int rows = count - 1;
  auto& slope = input_gradient;
  const auto through = [&](int level, Row* matrix_gradient, int width,
                           const Rows<channels>* blocks) {
    Row bias{};
    for (int cell = 1; cell < count; ++cell) {
      add<channels>(sums[cell].data(), bias.data());
      slope[cell] = {};
    }
    multiply_add(input[level][1].data(), 1, inputs, sums[1].data(), matrix_gradient->data(),
                 channels, width, rows);
    for (int from = 0; from < width; from += channels) {
      multiply_add(sums[1].data(), channels, 1, blocks[from / channels][0].data(), &slope[1][from],
                   inputs, rows, channels);
    }
    return bias;
  };

  add<channels>(through(layers, gradient.head.data(), channels, &transposed_head).data(),
                gradient.head_bias.data());
  for (int level = layers;; --level) {
    for (int cell = 1; cell < count; ++cell) {
      for (int i = 0; i < channels; ++i) {
        const float value = input[level][cell][i];
        const float passed = slope[cell][i];
        sums[cell][i] = std::min(value, most_activation - value) > 0 ? passed : 0.0F;
      }
    }
    if (level == 0) break;
    Parameters::FloatLayer& layer = gradient.layer[level - 1];
    const Row bias =
        through(level - 1, layer.local.data(), inputs, transposed[level - 1].local.data());
    add<channels>(bias.data(), layer.bias.data());
    multiply_add(total[level - 1].data(), 1, 0, bias.data(), layer.global[0].data(), channels,
                 channels, 1);
    Row shared{};
    multiply_add(bias.data(), 0, 1, transposed[level - 1].global[0].data(), shared.data(), 0, 1,
                 channels);
    for (int i = 0; i < channels; ++i)
      shared[i] *= total[level - 1][i] < most_sum ? total_scale : 0.0F;
    for (int cell = 1; cell < count; ++cell) {
      add<channels>(shared.data(), slope[cell].data());
      for (int i = channels; i < inputs; ++i) {
        const float passed = slope[cell][i];
        slope[cell][i] = input[level - 1][cell][i] < most_sum ? passed : 0.0F;
      }
    }
    exchange<true>(sample, slope);
  }
  for (int cell = 1; cell < count; ++cell) {
    for (const int row : sample.cells[cell].features)
      add<channels>(sums[cell].data(), gradient.embedding[row].data());
  }
}

Model::Model(std::mt19937& random) : state_(std::make_unique<State>()) {
  std::normal_distribution<float> noise(0, 0.06F);
  for (float& weight : state_->weights.all()) weight = noise(random);
  for (Parameters::FloatLayer& layer : state_->weights.layer) {
    // Each layer starts near the identity, so that gradients reach the embedding.
    for (Row& row : layer.local)
      std::transform(row.begin(), row.end(), row.begin(), [](float w) { return w / 2; });
    for (int i = 0; i < channels; ++i) layer.local[i][i] += 0.8F;
    layer.global = {};
    layer.bias.fill(0.1F);
  }
}

Model::Model(const Network::ForMover& weights) : state_(std::make_unique<State>()) {
  pair_up(state_->weights, weights, [](float& real, auto quantised, float scale) {
    real = static_cast<float>(quantised) / scale;
  });
}

Model::~Model() = default;

void Model::quantise(Network::ForMover& weights) const {
  pair_up(state_->weights, weights, []<class Integer>(float real, Integer& quantised, float scale) {
    quantised = static_cast<Integer>(std::lround(real * scale));
  });
}

void Model::learn(std::span<const Sample* const> batch, float rate, Loss& loss) {
  State& state = *state_;
  for (int level = 0; level < layers; ++level) {
    const Parameters::FloatLayer& layer = state.weights.layer[level];
    for (int from = 0; from < inputs; from += channels) {
      transpose(&layer.local[from], state.transposed[level].local[from / channels]);
    }
    transpose(layer.global.data(), state.transposed[level].global);
  }
  transpose(state.weights.head.data(), state.transposed_head);
  for (const Sample* sample : batch) {
    state.forward(*sample);
    state.judge(*sample, loss);
    state.backward(*sample);
  }

  constexpr float mean_decay = 0.9F;
  constexpr float variance_decay = 0.995F;
  constexpr float weight_decay = 0.01F;
  const float step =
      rate * std::sqrt(1 - std::pow(variance_decay, static_cast<float>(++state.steps)));
  const std::span<float> all = state.weights.all();
  float* __restrict weights = all.data();
  float* __restrict gradient = state.gradient.all().data();
  float* __restrict mean = state.mean.all().data();
  float* __restrict variance = state.variance.all().data();
  for (std::size_t i = 0; i < all.size(); ++i) {
    // The small constants keep unused rows out of the slow denormal numbers.
    mean[i] = mean_decay * mean[i] + (1 - mean_decay) * gradient[i] + 1e-20F;
    variance[i] =
        variance_decay * variance[i] + (1 - variance_decay) * gradient[i] * gradient[i] + 1e-8F;
    const float moved =
        weights[i] - step * (mean[i] / std::sqrt(variance[i]) + weight_decay * weights[i]);
    weights[i] = std::min(std::max(moved, -most_weight), most_weight);
    gradient[i] = 0;
  }
}

}  // namespace tsumego
