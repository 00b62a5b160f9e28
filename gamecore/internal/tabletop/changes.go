package tabletop

import "deadair/gamecore"

// Topics is a set of the parts of a game that can change.
type Topics uint8

// The topics.
const (
	Turns     Topics = 1 << iota
	Positions        // who is on the table, and where
	Fates            // wounds and postures
	Items
	Pieces // gates, and cleared terrain
	// Plot is the state of triggers, objectives, counters and searches, which no event tells of.
	Plot

	AllTopics = Plot<<1 - 1
)

// Changes is what events have touched since it was last reset.
type Changes struct {
	Topics Topics
	// Models are those whose positions or fates have changed, unless Anyone is set.
	Models []gamecore.ModelID
	Anyone bool
}

// Reset forgets them all.
func (c *Changes) Reset() { *c = Changes{Models: c.Models[:0]} }

func (c *Changes) note(e *gamecore.Event, turn int) {
	switch e.Kind {
	case gamecore.PhaseBegan:
		if e.Value != turn {
			c.Topics |= Turns
		}
	case gamecore.Placed, gamecore.Moved, gamecore.Pushed:
		c.noteModel(e.Model, Positions)
	case gamecore.Entered, gamecore.Posed:
		c.noteModel(e.Model, Positions|Fates)
	case gamecore.Wounded:
		c.noteModel(e.Model, Fates)
	case gamecore.ItemChanged:
		c.Topics |= Items
	case gamecore.GateChanged, gamecore.Cleared:
		c.Topics |= Pieces
	}
}

func (c *Changes) noteModel(id gamecore.ModelID, topics Topics) {
	const mostListed = 16
	c.Topics |= topics
	switch n := len(c.Models); {
	case n == mostListed:
		c.Anyone = true
	case n == 0 || c.Models[n-1] != id:
		c.Models = append(c.Models, id)
	}
}
