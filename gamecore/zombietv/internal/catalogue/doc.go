// Package catalogue holds 7ombieTV's profiles, weapons, special effects and
// cards, and builds a character from a profile and the options taken. It knows
// nothing of a game in progress.
package catalogue
