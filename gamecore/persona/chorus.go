package persona

import (
	"math/rand/v2"
	"strings"

	"deadair/gamecore"
)

// Remark is a line that one of the living says.
type Remark struct {
	Model gamecore.ModelID
	Text  string
}

// Chorus finds remarks for a game's events. The same seed and events give the same
// remarks. No line is said twice, and there are few in any turn.
type Chorus struct {
	seed  gamecore.Seed
	sides []gamecore.SideInfo
	// heard counts the events so far. lastHeard is that count at the latest remark.
	heard, lastHeard uint64
	// attacker made the latest attack.
	attacker gamecore.ModelID
	// inTurn counts the remarks in the present turn.
	inTurn int
	said   map[string]bool
}

// NewChorus returns a chorus that has heard nothing.
func NewChorus(seed gamecore.Seed, sides []gamecore.SideInfo) *Chorus {
	return &Chorus{seed: seed, sides: sides, said: map[string]bool{}}
}

// Hear takes each event of a game in turn, with the board before it, and returns any remark on it.
func (c *Chorus) Hear(b *gamecore.Board, e *gamecore.Event) (Remark, bool) {
	// A remark is left some events in which to be read.
	const mostInTurn, leastGap = 2, 12
	c.heard++
	switch {
	case e.Kind == gamecore.PhaseBegan && e.Value != b.Turn:
		c.inTurn = 0
	case e.Kind == gamecore.Shot, e.Kind == gamecore.Struck:
		c.attacker = e.Model
	case e.Kind == gamecore.Said:
		c.lastHeard = c.heard // the author's lines come first
	}
	cue := c.cueFor(b, e)
	if cue.speaker == nil || c.inTurn >= mostInTurn || c.lastHeard > 0 && c.heard < c.lastHeard+leastGap {
		return Remark{}, false
	}
	lots := rand.NewPCG(uint64(c.seed), c.heard)
	lines := linesFor(cue.speaker.Figure, cue.occasion, c.said)
	if len(lines) == 0 || lots.Uint64()%100 >= percentRemarked[cue.occasion] {
		return Remark{}, false
	}
	line := lines[lots.Uint64()%uint64(len(lines))]
	c.said[line] = true
	c.inTurn++
	c.lastHeard = c.heard
	return Remark{cue.speaker.ID, strings.ReplaceAll(line, "{friend}", cue.friend)}, true
}
