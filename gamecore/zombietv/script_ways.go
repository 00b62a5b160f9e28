package zombietv

import (
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These offer the shared player the unusual ways of moving: leaps, drags and the sewers.

func (g *game) offerOtherWays(d *tactics.Decision, u unit) {
	g.offerDrags(d, u)
	if u.Base.Level == 0 {
		return
	}
	g.offerLeaps(d, u)
	if u.Has(tumbling) && (u.Base.Level > 1 || g.actionsLeft(u) == 1) {
		g.offerJumps(d, u)
	}
}

// offerLeaps offers the shortest jump to another roof in each direction, if it is likely to carry.
func (g *game) offerLeaps(d *tactics.Decision, u unit) {
	const bearings, pitch = 8, physics.Inch / 2
	longest := 3 * physics.Inch
	if u.Has(daringLeap) {
		longest *= 2
	}
	scene := g.surroundings(u)
	for _, toward := range move.Ring(u.Base.At, longest, bearings) {
		for length := 2 * u.Base.Radius; length <= longest; length += pitch {
			if to, ok := scene.Leap(u.Base, u.Base.At.Toward(toward, length), 0); ok && to.Level > 0 {
				d.Step(gamecore.Answer{Verb: leap, Model: u.ID, At: to.At}, to, !u.Has(tumbling))
				break
			}
		}
	}
}

// offerJumps offers a drop from the roof, which ends the turn, to one who always lands well.
func (g *game) offerJumps(d *tactics.Decision, u unit) {
	for i, s := range g.steps(u) {
		if s.To.Level < u.Base.Level && !s.Ladder {
			d.Step(gamecore.Answer{Verb: jumpDown, Variant: strconv.Itoa(i), Model: u.ID}, s.To, false)
		}
	}
}

// offerDrags offers to take along a stunned friend in contact, who scores by getting out, if the way out is near.
func (g *game) offerDrags(d *tactics.Decision, u unit) {
	if d.Errand.Deed != scenario.Leave || d.Arrived() {
		return
	}
	for load := range g.inPlay(u.Side) {
		if !load.stunned() || g.Scenario.StakeOf(load.Model).Hope == 0 || !g.touching(u, load) {
			continue
		}
		haul := tactics.Stride{Answer: gamecore.Answer{Verb: drag, Target: load.ID}, Reach: g.allowance(u) / 2, Scene: g.surroundings(u), Sure: sureGait(u)}
		if helper := g.helperFor(u, load); helper != 0 {
			haul.Variant = together
			haul.Reach = min(g.allowance(u), g.allowance(g.Unit(helper)))
		}
		const mostActions = 4
		if u.Base.At.Dist(d.Errand.At) <= mostActions*haul.Reach || haul.Variant == together {
			haul.Cost = -tactics.Value(d.Weights.Bounty)
			d.Move(haul)
		}
	}
}

// offerManholes offers spots all round to come up at, for one who has taken the drain.
func (g *game) offerManholes(d *tactics.Decision, u unit) {
	const bearings = 16
	scene := g.scene(u, 0)
	reach := sewerLength - physics.Inch/4
	spots := append(move.Ring(u.Base.At, reach, bearings), move.Ring(u.Base.At, reach*2/3, bearings)...)
	if d.Errand.Role != tactics.Idler && u.Base.At.Dist(d.Errand.At) < reach {
		spots = append(append(spots, d.Errand.At), move.Ring(d.Errand.At, 3*physics.Inch/2, bearings/2)...)
	}
	for _, at := range spots {
		if to := u.baseAt(at); scene.Fits(to) {
			d.Step(gamecore.Answer{Verb: gamecore.Place, Model: u.ID, At: at}, to, false)
		}
	}
}

// surface brings up the next of those who took the drain, or is done with the placing.
func (m mind) surface(q *gamecore.Question) gamecore.Answer {
	for _, arriving := range m.Scenario.Arrivals {
		if u := m.Unit(arriving.Model); u.Side == survivors && arriving.Relocates && u.Base.At == arriving.Anchor.At {
			if advice, ok := m.shared.Decide(u.ID).Best(); ok {
				m.explain(advice.Why)
				return advice.Answer
			}
		}
	}
	m.explain("They are as well placed as they can be.")
	return answerIf(q, true)
}
