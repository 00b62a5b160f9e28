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
	if m.Hits = steps; steps == 0 {
		m.Posture, m.Tokens = gamecore.Body, 0
	}
	return f
}

// order finds one by the label that a player sees, and its target if it has one.
func (f figurine) order(label string, target ...figurine) gamecore.Option {
	f.s.t.Helper()
	options := f.s.play.Guide().Orders(f.id)
	i := slices.IndexFunc(options, func(o gamecore.Option) bool { return o.Label == label && (target == nil || o.Target == target[0].id) })
	if i < 0 {
		f.s.fail("there is no order %q", label)
	}
	return options[i]
}

func (f figurine) does(label string, target ...figurine) {
	f.s.t.Helper()
	f.s.give(f.order(label, target...).Answer)
}

func (f figurine) cannot(because, label string, target ...figurine) {
	f.s.t.Helper()
	if refusal := f.order(label, target...).Refusal; !strings.Contains(string(refusal), because) {
		f.s.fail("%s is refused with %q, want %q", label, refusal, because)
	}
}

func (f figurine) moves(x, y float64) {
	f.s.t.Helper()
	f.s.give(f.unit().moveTo(xy(x, y)))
}

// wouldRoll checks the dice that an attack's preview shows for the attacker.
func (f figurine) wouldRoll(want, label string, target figurine) {
	f.s.t.Helper()
	if p := f.s.play.Guide().Preview(f.order(label, target).Answer); len(p.Rolls) == 0 || !strings.HasSuffix(p.Rolls[0].Text, want) {
		f.s.fail("the preview is %+v, want %s", p, want)
	}
}

func (f figurine) is(want gamecore.Posture) {
	f.s.t.Helper()
	if got := f.unit().model().Posture; got != want {
		f.s.fail("the posture is %d, want %d", got, want)
	}
}

func (f figurine) hasHealth(want gamecore.Die) {
	f.s.t.Helper()
	if f.is(gamecore.Standing); f.unit().health() != want {
		f.s.fail("Health is d%d, want d%d", f.unit().health(), want)
	}
}

func (f figurine) isAt(x, y float64) {
	f.s.t.Helper()
	if f.at().Dist(xy(x, y)) > physics.Inch/10 {
		f.s.fail("it is at %v, want %v", f.at(), xy(x, y))
	}
}

func (f figurine) isFrom(other figurine, inches float64) {
	f.s.t.Helper()
	if gap := f.unit().gapTo(other.unit()); max(gap-physics.Inches(inches), physics.Inches(inches)-gap) > physics.Inch/10 {
		f.s.fail("the gap is %v, want %v", gap, inches)
	}
}

func (f figurine) suffers(want ...horror) {
	f.s.t.Helper()
	effects := f.unit().record().Horrors
	if got := slices.DeleteFunc(effects[:], func(h horror) bool { return h == 0 }); !slices.Equal(got, want) {
		f.s.fail("the horrors are %v, want %v", got, want)
	}
}
