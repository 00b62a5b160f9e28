package gamecore

// Trial is a copy of a game in which to try answers out. Its dice are made up, so it
// gives away none that the game has yet to roll.
type Trial struct {
	*Game
	high bool
	// rolled counts its dice, and spare rolls those past the first few.
	rolled int
	spare  stream
	// certain counts the events that came before the first doubt. It is negative while there is none.
	certain int
}

// Try returns a trial in which the next few dice show their lowest faces, or else their highest.
func (g *Game) Try(high bool) *Trial {
	t := &Trial{Game: g.Clone(), high: high, spare: newStream(0), certain: -1}
	t.loaded = t
	return t
}

// Roll implements [Dice].
func (t *Trial) Roll(d Die) Face {
	const loaded = 8 // any more would never break a tie that is rolled again
	t.Doubt()
	t.rolled++
	switch {
	case t.rolled > loaded:
		return t.spare.Roll(d)
	case t.high:
		return Face(d)
	}
	return 1
}

// Doubt notes that the real game may go another way from here, as it may after a die.
func (t *Trial) Doubt() {
	if t.certain < 0 {
		t.certain = len(t.events)
	}
}

// InDoubt reports whether a die has been rolled, or [Trial.Doubt] called.
func (t *Trial) InDoubt() bool { return t.certain >= 0 }

// Certain counts the events that the real game would share.
func (t *Trial) Certain() int {
	if t.InDoubt() {
		return t.certain
	}
	return len(t.events)
}

// Conclude ends the trial, and returns its game with only the certain events as
// its history. That game can be shown and asked for previews, but not saved.
func (t *Trial) Conclude() *Game {
	t.Doubt()
	t.events = t.events[:t.certain]
	t.settled = min(t.settled, t.certain)
	return t.Game
}
