#pragma once

// These are the MIDI note numbers of the pitches that the game uses.

namespace chimp::sound {

inline constexpr int octave = 12;

inline constexpr int c2 = 36;
inline constexpr int d2 = 38;
inline constexpr int e2 = 40;
inline constexpr int f2 = 41;
inline constexpr int g2 = 43;
inline constexpr int a2 = 45;
inline constexpr int c3 = 48;
inline constexpr int f3 = 53;
inline constexpr int g3 = 55;
inline constexpr int a3 = 57;
inline constexpr int c4 = 60;
inline constexpr int d4 = 62;
inline constexpr int e4 = 64;
inline constexpr int g4 = 67;
inline constexpr int a4 = 69;
inline constexpr int c5 = 72;
inline constexpr int d5 = 74;
inline constexpr int e5 = 76;
inline constexpr int g5 = 79;
inline constexpr int a5 = 81;
inline constexpr int c6 = 84;
inline constexpr int d6 = 86;
inline constexpr int e6 = 88;
inline constexpr int g6 = 91;
inline constexpr int a6 = 93;

} // namespace chimp::sound
