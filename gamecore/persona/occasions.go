package persona

import (
	"strings"

	"deadair/gamecore"
	"deadair/physics"
)

// occasion is a kind of moment to speak. It is a key in lines.toml.
type occasion string

const (
	opening     occasion = "opening"
	lull        occasion = "lull"
	surrounded  occasion = "surrounded"
	alone       occasion = "alone"
	killed      occasion = "killed"
	hurt        occasion = "hurt"
	friendFalls occasion = "friend-falls"
	friendRises occasion = "friend-rises"
	getsUp      occasion = "gets-up"
	breach      occasion = "breach"
	barricade   occasion = "barricade"
	jam         occasion = "jam"
	find        occasion = "find"
)

// percentRemarked is how often each occasion is taken.
var percentRemarked = map[occasion]uint64{
	opening: 100, lull: 25, surrounded: 50, alone: 80, killed: 22, hurt: 45, friendFalls: 75, friendRises: 100,
	getsUp: 35, breach: 60, barricade: 20, jam: 70, find: 70,
}

// cue is a moment at which someone might speak. It has no speaker if it is none.
type cue struct {
	occasion occasion
	speaker  *gamecore.Model
	// friend is what the speaker calls whoever it is about.
	friend string
}

// earshot is how far away something can be, and still be remarked on.
const earshot = 12 * physics.Inch

func (c *Chorus) cueFor(b *gamecore.Board, e *gamecore.Event) cue {
	switch {
	case e.Kind == gamecore.PhaseBegan && e.Value > b.Turn:
		return c.turnCue(b, e.Value)
	case b.Turn == 0:
	case e.Kind == gamecore.Entered && b.Has(e.Entry.Was):
		return c.mourning(b, friendRises, b.Model(e.Entry.Was))
	case e.Kind == gamecore.GateChanged:
		return c.gateCue(b, e)
	case e.Kind == gamecore.ItemChanged && int(e.Item.ID) <= len(b.Items) && b.Item(e.Item.ID).Carrier == 0:
		return cue{occasion: find, speaker: c.able(b, e.Item.Carrier)}
	case b.Has(e.Model):
		return c.modelCue(b, e, b.Model(e.Model))
	}
	return cue{}
}

func (c *Chorus) modelCue(b *gamecore.Board, e *gamecore.Event, m *gamecore.Model) cue {
	dead := c.sides[m.Side].Dead(m)
	falls := e.Kind == gamecore.Posed && m.InPlay() && (e.Posture == gamecore.Body || e.Posture == gamecore.Removed && m.Hits <= 0)
	switch {
	case falls && dead:
		return cue{occasion: killed, speaker: c.able(b, c.attacker)}
	case falls:
		return c.mourning(b, friendFalls, m)
	case e.Kind == gamecore.Posed && dead && m.Was == 0 && m.Posture == gamecore.Body && e.Posture != gamecore.Removed:
		return cue{occasion: getsUp, speaker: c.nearest(b, m, func(*gamecore.Model) bool { return true })}
	case e.Kind == gamecore.Wounded && e.Value > 0:
		return cue{occasion: hurt, speaker: c.able(b, m.ID)}
	case e.Kind == gamecore.Marked && e.Tokens.Has(gamecore.Jammed) && !m.Tokens.Has(gamecore.Jammed):
		return cue{occasion: jam, speaker: c.able(b, m.ID)}
	}
	return cue{}
}

// turnCue gives the living the start of a turn to speak in, by rotation.
func (c *Chorus) turnCue(b *gamecore.Board, turn int) cue {
	const crowd, closeBy = 3, 4 * physics.Inch
	var living []*gamecore.Model
	for i := range b.Models {
		if m := c.able(b, b.Models[i].ID); m != nil {
			living = append(living, m)
		}
	}
	if len(living) == 0 {
		return cue{}
	}
	speaker := living[(uint64(c.seed)+uint64(turn))%uint64(len(living))]
	deadNear := 0
	for i := range b.Models {
		if m := &b.Models[i]; m.InPlay() && c.sides[m.Side].Dead(m) && physics.Within(m.Base, speaker.Base, closeBy) {
			deadNear++
		}
	}
	switch {
	case turn == 1:
		return cue{occasion: opening, speaker: speaker}
	case len(living) == 1:
		return cue{occasion: alone, speaker: speaker}
	case deadNear >= crowd:
		return cue{occasion: surrounded, speaker: speaker}
	case deadNear == 0:
		return cue{occasion: lull, speaker: speaker}
	}
	return cue{}
}

func (c *Chorus) gateCue(b *gamecore.Board, e *gamecore.Event) cue {
	switch was := b.Gate(e.Gate.Piece); {
	case was == nil:
	case e.Gate.Barricades > was.Barricades:
		return cue{occasion: barricade, speaker: c.able(b, e.Model)}
	case e.Gate.Broken && !was.Broken && b.Has(c.attacker) && c.able(b, c.attacker) == nil:
		return cue{occasion: breach, speaker: c.nearest(b, b.Model(c.attacker), func(*gamecore.Model) bool { return true })}
	}
	return cue{}
}

// mourning has the nearest of someone's own side speak of them.
func (c *Chorus) mourning(b *gamecore.Board, o occasion, lost *gamecore.Model) cue {
	return cue{o, c.nearest(b, lost, func(m *gamecore.Model) bool { return m.Side == lost.Side }), familiar(lost.Name)}
}

// familiar shortens a name to the given name, if that comes first.
func familiar(name string) string {
	first, _, _ := strings.Cut(name, " ")
	if given()[first] != Either {
		return first
	}
	return name
}

// able returns a model if it is alive and in play, or else nil.
func (c *Chorus) able(b *gamecore.Board, id gamecore.ModelID) *gamecore.Model {
	if !b.Has(id) {
		return nil
	}
	if m := b.Model(id); m.InPlay() && !c.sides[m.Side].Dead(m) && !c.sides[m.Side].Undead {
		return m
	}
	return nil
}

// nearest returns the nearest other model within earshot that is able and wanted, or nil.
func (c *Chorus) nearest(b *gamecore.Board, to *gamecore.Model, wanted func(*gamecore.Model) bool) (found *gamecore.Model) {
	least := earshot
	for i := range b.Models {
		if m := c.able(b, b.Models[i].ID); m != nil && m.ID != to.ID && wanted(m) && m.Base.At.Dist(to.Base.At) < least {
			found, least = m, m.Base.At.Dist(to.Base.At)
		}
	}
	return found
}
