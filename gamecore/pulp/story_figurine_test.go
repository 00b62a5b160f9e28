package pulp

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

func (f figurine) unit() unit { return f.s.game().Unit(f.ID) }

func (f figurine) at() physics.Point { return f.unit().base().At }

func (f figurine) on(side gamecore.Side) figurine { f.unit().model().Side = side; return f }

func (f figurine) facing(x, y float64) figurine {
	f.unit().model().Facing = ruletest.XY(x, y)
	return f
}

func (f figurine) fearing(h ...horror) figurine { copy(f.unit().record().Horrors[:], h); return f }

func (f figurine) holding(id gamecore.ItemID) figurine {
	f.s.set.Board.Item(id).Carrier = f.ID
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

// wouldRoll checks the dice that an attack's preview shows for the attacker.
func (f figurine) wouldRoll(want, label string, target figurine) {
	f.s.T.Helper()
	if p := f.s.Game.Guide().Preview(f.Order(label, target).Answer); len(p.Rolls) == 0 || !strings.HasSuffix(p.Rolls[0].Text, want) {
		f.s.Fail("the preview is %+v, want %s", p, want)
	}
}

func (f figurine) hasHealth(want gamecore.Die) {
	f.s.T.Helper()
	f.Is(gamecore.Standing)
	if f.unit().health() != want {
		f.s.Fail("Health is d%d, want d%d", f.unit().health(), want)
	}
}

func (f figurine) suffers(want ...horror) {
	f.s.T.Helper()
	effects := f.unit().record().Horrors
	if got := slices.DeleteFunc(effects[:], func(h horror) bool { return h == 0 }); !slices.Equal(got, want) {
		f.s.Fail("the horrors are %v, want %v", got, want)
	}
}
