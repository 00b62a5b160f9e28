// Package maps is the episode format: its reader, its checks and its writer,
// the table that an episode lays out, and the built-in episodes.
//
// It judges what holds under any rules. Profiles, weapons, sides and special
// rules are words that only a ruleset can judge.
package maps
