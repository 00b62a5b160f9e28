package sbg

import (
	"slices"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/physics"
)

// scent is how far off a body draws zombies, and trough how near they feed on it.
const scent, trough = 12 * physics.Inch, physics.Inch

// feast is a body, and the last turn in which it is fed on.
type feast struct {
	Body  gamecore.ModelID `json:"body"`
	Until int              `json:"until"`
}

func (u unit) feeding() bool { return u.Tokens.Has(gamecore.Feeding) }

func (u unit) feed(f feast) {
	u.Busy = f.Until
	u.ThisTurn.Left = 0
	u.Mark(gamecore.Feeding, 0)
}

func (u unit) stopFeeding() { u.Mark(0, gamecore.Feeding) }

// devouredBy sets the zombies that killed a model to feed on it.
func (u unit) devouredBy(winners []unit) {
	turns := winners[0].Throw().D3("devour", "Devour", func(n int) string { return "feeds for " + words.Count(n, "turn") })
	f := feast{u.ID, u.g.Board.Turn + turns}
	u.g.Feasts = append(u.g.Feasts, f)
	for _, z := range winners {
		if z.isZombie() {
			z.feed(f)
		}
	}
}

// smells returns the nearest feast in range.
func (u unit) smells() (nearest feast, found bool) {
	gap := scent + 1
	for _, f := range u.g.Feasts {
		if d := u.gapTo(u.g.Unit(f.Body)); d < gap {
			nearest = f
			gap = d
			found = true
		}
	}
	return nearest, found
}

func (u unit) join(f feast) {
	body := u.g.Unit(f.Body)
	if u.gapTo(body) > trough {
		u.shambleTo(body.Base)
	}
	if u.InPlay() && u.gapTo(body) <= trough {
		u.feed(f)
	}
}

// digest ends the feasts whose last turn this is.
func (g *game) digest() {
	g.Feasts = slices.DeleteFunc(g.Feasts, func(f feast) bool { return f.Until <= g.Board.Turn })
	for _, z := range g.zombies() {
		if z.Busy <= g.Board.Turn {
			z.stopFeeding()
		}
	}
}
