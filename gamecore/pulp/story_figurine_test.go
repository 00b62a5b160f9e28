package pulp

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/physics"
)

func (f figurine) unit() unit { return f.s.game().unit(f.id) }

func (f figurine) at() physics.Point { return f.unit().base().At }

func (f figurine) on(side gamecore.Side) figurine { f.unit().model().Side = side; return f }

func (f figurine) facing(x, y float64) figurine { f.unit().model().Facing = xy(x, y); return f }

func (f figurine) fearing(h ...horror) figurine { copy(f.unit().record().Horrors[:], h); return f }

func (f figurine) holding(id gamecore.ItemID) figurine {
	f.s.set.Table.Item(id).Carrier = f.id
	return f
}

// hurtTo leaves it with some steps of Health: none is down.
func (f figurine) hurtTo(steps int) figurine {
	m := f.unit().model()
	m.Hits = steps
	if steps == 0 {
		m.Posture, m.Tokens = gamecore.Body, 0
	}
	return f
}

// order finds one by the label that a player sees, and its target if it has one.
func (f figurine) order(label string, target ...figurine) gamecore.Option {
	f.s.T.Helper()
	return f.s.Order(f.id, label, append(target, figurine{})[0].id)
}

func (f figurine) does(label string, target ...figurine) {
	f.s.T.Helper()
	f.s.Give(f.order(label, target...).Answer)
}

func (f figurine) cannot(because, label string, target ...figurine) {
	f.s.T.Helper()
	f.s.Refuses(f.order(label, target...), because)
}

func (f figurine) moves(x, y float64) {
	f.s.T.Helper()
	f.s.Give(f.unit().moveTo(xy(x, y)))
}

// wouldRoll checks the dice that an attack's preview shows for the attacker.
func (f figurine) wouldRoll(want, label string, target figurine) {
	f.s.T.Helper()
	if p := f.s.Game.Guide().Preview(f.order(label, target).Answer); len(p.Rolls) == 0 || !strings.HasSuffix(p.Rolls[0].Text, want) {
		f.s.Fail("the preview is %+v, want %s", p, want)
	}
}

func (f figurine) is(want gamecore.Posture) {
	f.s.T.Helper()
	if got := f.unit().model().Posture; got != want {
		f.s.Fail("the posture is %d, want %d", got, want)
	}
}

func (f figurine) hasHealth(want gamecore.Die) {
	f.s.T.Helper()
	f.is(gamecore.Standing)
	if f.unit().health() != want {
		f.s.Fail("Health is d%d, want d%d", f.unit().health(), want)
	}
}

func (f figurine) isAt(x, y float64) {
	f.s.T.Helper()
	if f.at().Dist(xy(x, y)) > physics.Inch/10 {
		f.s.Fail("it is at %v, want %v", f.at(), xy(x, y))
	}
}

func (f figurine) isFrom(other figurine, inches float64) {
	f.s.T.Helper()
	if gap := f.unit().gapTo(other.unit()); max(gap-physics.Inches(inches), physics.Inches(inches)-gap) > physics.Inch/10 {
		f.s.Fail("the gap is %v, want %v", gap, inches)
	}
}

func (f figurine) suffers(want ...horror) {
	f.s.T.Helper()
	effects := f.unit().record().Horrors
	if got := slices.DeleteFunc(effects[:], func(h horror) bool { return h == 0 }); !slices.Equal(got, want) {
		f.s.Fail("the horrors are %v, want %v", got, want)
	}
}
