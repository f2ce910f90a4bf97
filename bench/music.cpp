#include "measure.hpp"
#include "sections.hpp"

#include "chimp/sound/music.hpp"
#include "sound/waves.hpp"

#include <complex>
#include <numbers>
#include <numeric>

namespace chimp::bench {
namespace {

constexpr std::size_t recorded_seconds = 300;
constexpr std::size_t samples_per_second = sound::sample_rate;

/// Records a scene's music at full volume, with a fade-out at the end.
sound::Samples record_music(ui::Scene scene) {
    sound::Music music(1);
    music.set_scene(scene);
    music.set_gain(1);
    music.set_playing(true);
    sound::Samples samples((recorded_seconds + 1) * samples_per_second);
    music.render(std::span(samples).first(recorded_seconds * samples_per_second));
    music.set_gain(0);
    music.render(std::span(samples).last(samples_per_second));
    return samples;
}

/// Returns the highest autocorrelation of the loudness at lags of 2 to 150 s. A loop would give 1.
double max_autocorrelation(std::span<const std::int16_t> samples) {
    constexpr std::size_t steps_per_second = 20;
    constexpr std::size_t step = samples_per_second / steps_per_second;
    std::vector<double> loudness(recorded_seconds * steps_per_second);
    for (std::size_t i = 0; i < loudness.size(); ++i) {
        loudness[i] = std::pow(10, test::rms_decibels(samples.subspan(i * step, step)) / 20);
    }
    const double mean =
        std::reduce(loudness.begin(), loudness.end()) / (recorded_seconds * steps_per_second);
    std::ranges::transform(loudness, loudness.begin(), [=](double one) { return one - mean; });
    const auto product = [](std::span<const double> one, std::span<const double> other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
    };
    double highest = 0;
    for (std::size_t lag = 2 * steps_per_second; lag < loudness.size() / 2; ++lag) {
        const auto early = std::span(loudness).first(loudness.size() - lag);
        const auto late = std::span(loudness).subspan(lag);
        highest = std::max(highest, product(early, late) /
                                        std::sqrt(product(early, early) * product(late, late)));
    }
    return highest;
}

double power_at(std::span<const double> wave, int pitch) {
    const std::complex<double> rotation =
        std::polar(1.0, 2 * std::numbers::pi * sound::hertz(pitch) / samples_per_second);
    std::complex<double> sum;
    for (const double value : wave) {
        sum = sum * rotation + value;
    }
    return std::norm(sum);
}

/// Returns the fraction of the power at the semitones from C3 to C7 that is on the white keys.
double fraction_in_key(std::span<const std::int16_t> samples) {
    constexpr std::string_view keyboard = "w#w#ww#w#w#w";
    std::vector<double> wave(samples_per_second / 2);
    double in_key = 0;
    double all = 0;
    for (std::size_t start = 0; start < recorded_seconds * samples_per_second;
         start += samples_per_second) {
        for (std::size_t i = 0; i < wave.size(); ++i) {
            const double window =
                std::sin(2 * std::numbers::pi * static_cast<double>(i) / samples_per_second);
            wave[i] = samples[start + i] * window * window;
        }
        for (int pitch = 48; pitch <= 96; ++pitch) {
            const double power = power_at(wave, pitch);
            all += power;
            in_key += keyboard[static_cast<std::size_t>(pitch % 12)] == 'w' ? power : 0;
        }
    }
    return in_key / all;
}

} // namespace

void music_section() {
    print_row({"scene", "peak dB", "mean dB", "2nd diff %", "autocorr.", "in key %"});
    for (std::size_t scene = 0; scene < ui::scene_names.size(); ++scene) {
        const sound::Samples samples = record_music(ui::nth_scene(scene));
        const double peak = test::peak_level(samples);
        print_row({std::string(ui::scene_names.at(scene)),
                   fixed(20 * std::log10(peak / test::full_scale), 1),
                   fixed(test::rms_decibels(samples), 1),
                   fixed(100 * test::max_second_difference(samples) / peak, 1),
                   fixed(max_autocorrelation(samples), 2),
                   fixed(100 * fraction_in_key(samples), 1)});
    }
}

} // namespace chimp::bench
