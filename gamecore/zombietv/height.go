package zombietv

import (
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

const (
	climb    gamecore.Verb = "climb"
	jumpDown gamecore.Verb = "jump-down"
	leap     gamecore.Verb = "leap"
)

// steps lists the ways up and down from where a model stands. A wall within
// arm's length is near enough to climb.
func (g *game) steps(u unit) []physics.Step {
	table := g.Layout.Table
	var nearby []physics.PieceID
	for _, id := range g.climbables {
		if table.GapTo(u.Base, id) <= armsLength {
			nearby = append(nearby, id)
		}
	}
	if len(nearby) == 0 && u.Base.Level == 0 {
		return nil
	}
	scene := g.scene(u, 0)
	steps := scene.Ascents(u.Base)
	for _, id := range nearby {
		if toward := table.Nearest(u.Base.At, id).Sub(u.Base.At); len(steps) == 0 && toward != (physics.Point{}) {
			steps = scene.Ascents(u.baseAt(scene.Push(u.Base, toward, armsLength)))
		}
	}
	return append(steps, scene.Descents(u.Base)...)
}

// stepOf reads the step out of an answer.
func (g *game) stepOf(u unit, a gamecore.Answer) (physics.Step, bool) {
	steps := g.steps(u)
	i, err := strconv.Atoi(a.Variant)
	if err != nil || i < 0 || i >= len(steps) {
		return physics.Step{}, false
	}
	return steps[i], true
}

// storeys is the height of a step.
func storeys(u unit, s physics.Step) int {
	return int(max(s.To.Level-u.Base.Level, u.Base.Level-s.To.Level))
}

func (g *game) mayStep(u unit, to physics.Base) gamecore.Refusal {
	switch {
	case u.prone():
		return "It must get up first."
	case u.Has(hunger) && g.count(survivors, func(prey unit) bool { return prey.Base.Level == to.Level }) == 0:
		return "Hunger: no survivor is that way."
	}
	return g.mayMove(u)
}

func stepPreview(title string, u unit, to physics.Base) gamecore.Preview {
	return gamecore.Preview{Title: title, Moves: []gamecore.Ghost{{
		Model: u.ID, Path: []physics.Point{u.Base.At, to.At}, Length: u.Base.At.Dist(to.At), Facing: to.At.Sub(u.Base.At), Level: to.Level,
	}}}
}

func climbOrder() order {
	return order{
		verb: climb, kind: gamecore.MoveOrder, rule: "climbing", actions: 1, shamble: true,
		help: "A move action and an Agility test for each storey. A ladder takes one action and no test.",
		offer: func(g *game, u unit, o *offers) {
			for i, s := range g.steps(u) {
				label := "Climb up"
				if s.To.Level < u.Base.Level {
					label = "Climb down " + bearingOf(s.To.At.Sub(u.Base.At)).String()
				}
				if s.Ladder {
					label += " the ladder"
				}
				o.add(label, gamecore.Answer{Variant: strconv.Itoa(i)})
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
			s, ok := g.stepOf(u, a)
			switch {
			case !ok:
				return "There is nothing to climb here."
			case !s.Ladder && storeys(u, s) > 1 && (storeys(u, s) > g.actionsLeft(u) || u.Has(slow) && !u.Has(fast)):
				return "Each storey takes a move action, and it has too few."
			}
			return g.mayStep(u, s.To)
		},
		do: (*game).climb,
		preview: func(g *game, u unit, a gamecore.Answer) gamecore.Preview {
			s, _ := g.stepOf(u, a)
			p := stepPreview("Climb", u, s.To)
			if !s.Ladder && !u.Has(catBurglar) {
				test := g.previewStat("", "Climbs each storey", u, catalogue.Agility)
				p.Rolls, p.Odds = test.Rolls, test.Odds
			}
			return p
		},
	}
}

// climb stays at the foot of a wall that it fails to start up, and falls from anywhere higher.
func (g *game) climb(u unit, a gamecore.Answer) {
	s, _ := g.stepOf(u, a)
	up := s.To.Level > u.Base.Level
	height := storeys(u, s)
	u.ThisTurn.Moves++
	for done := 0; done < height && !s.Ladder; done++ {
		if done > 0 {
			g.current().Actions--
		}
		if u.Has(catBurglar) {
			g.note(u.ID, catalogue.RuleOf(catBurglar), "{model} finds every handhold.")
			continue
		}
		if g.passes(u, catalogue.Agility) {
			continue
		}
		g.note(u.ID, "climbing", "{model} slips.")
		if !up {
			g.fall(u, s.To, height-done)
		} else if done > 0 {
			g.fall(u, u.Base, done)
		}
		return
	}
	from := u.Base
	before := g.foes(u)
	g.shift(u, s.To, "climbing", "{model} climbs.")
	g.arriveFrom(u, gamecore.Answer{}, from, before)
}

// shift takes a model straight to a spot that may be on another level.
func (g *game) shift(u unit, to physics.Base, rule gamecore.RuleID, text string) {
	route := physics.Route{Points: []physics.Point{u.Base.At, to.At}}
	g.Emit(gamecore.Event{Kind: gamecore.Moved, Model: u.ID, Path: route.Points, Level: to.Level, Facing: g.naturalFacing(u, route), Rule: rule, Text: text})
	g.noticeInfiltrators(u, route)
}

// fall drops a model some storeys. It does nothing more this turn, and is stunned if it lands badly.
func (g *game) fall(u unit, to physics.Base, storeys int) {
	g.shift(u, to, "falls", "{model} drops.")
	g.current().Actions = 0
	u.ThisTurn.Landed = true
	if !g.landsWell(u, storeys) {
		g.stun(u)
	}
}

func (g *game) landsWell(u unit, storeys int) bool {
	if u.Has(tumbling) {
		g.note(u.ID, catalogue.RuleOf(tumbling), "{model} rolls with the fall.")
		return true
	}
	return g.testStat(u, catalogue.Agility, storeys-1) == 0
}

func jumpDownOrder() order {
	return order{
		verb: jumpDown, kind: gamecore.MoveOrder, rule: "falls", actions: 1, shamble: true,
		help: "A move action: drop to the ground, and do nothing more this turn. A failed Agility test stuns.",
		offer: func(g *game, u unit, o *offers) {
			for i, s := range g.steps(u) {
				if s.To.Level < u.Base.Level && !s.Ladder {
					o.add("Jump down "+bearingOf(s.To.At.Sub(u.Base.At)).String(), gamecore.Answer{Variant: strconv.Itoa(i)})
				}
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
			s, ok := g.stepOf(u, a)
			if !ok || s.To.Level >= u.Base.Level {
				return "There is nowhere to jump down here."
			}
			return g.mayStep(u, s.To)
		},
		do: func(g *game, u unit, a gamecore.Answer) {
			s, _ := g.stepOf(u, a)
			u.ThisTurn.Moves++
			g.fall(u, s.To, storeys(u, s))
		},
		preview: func(g *game, u unit, a gamecore.Answer) gamecore.Preview {
			s, _ := g.stepOf(u, a)
			p := stepPreview("Jump down", u, s.To)
			p.Odds = []gamecore.Chance{{Label: "Lands well", P: g.chanceThat(u.ID, func(trial *game) bool {
				return trial.landsWell(trial.Unit(u.ID), storeys(u, s))
			})}}
			return p
		},
	}
}
