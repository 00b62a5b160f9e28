package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// Preview implements [gamecore.Guide]. A shot that is refused still shows what is in the way.
func (g *game) Preview(a gamecore.Answer) gamecore.Preview {
	p := g.Game.Preview(a)
	if p.Refusal != "" && g.OnTheTable(a) {
		p.Sight = g.sightFor(a)
	}
	// An order that is listed keeps the cause that it is listed with.
	toASpot := a.Target == 0 && a.Piece == 0 && a.Item == 0
	if toASpot && (p.Refusal == noWay || p.Refusal == noRoom) && g.Board.Has(a.Model) && g.hemmedIn(g.Unit(a.Model)) {
		p.Refusal = gamecore.Refusal(g.Unit(a.Model).Name + " is hemmed in, with no gap wide enough to get out by.")
	}
	return p
}

// Foretell implements [skirmish.Rules], for the free attacks that a question offers.
func (g *game) Foretell(a gamecore.Answer, p *gamecore.Preview) {
	switch {
	case !g.Board.Has(a.Model) || a.Target == 0 || a.Target == a.Model:
		g.foretellQuestion(a, p)
	case a.Verb == sureShot:
		*p = g.previewShot(g.Unit(a.Model), a)
	case a.Verb == strike || a.Verb == strikeAllOut:
		if s, ok := g.swingOf(a); ok && s.ground != paidSwing {
			*p = g.previewSwing(g.Unit(a.Model), a)
		}
	}
}

// sightFor returns the corridor of a shot, legal or not, so that the player can
// see what is in the way.
func (g *game) sightFor(a gamecore.Answer) *physics.Corridor {
	if a.Verb != shoot && a.Verb != snapShot && a.Verb != sureShot || !g.Board.Has(a.Model) || a.Target == 0 || a.Target == a.Model {
		return nil
	}
	u, target := g.Unit(a.Model), g.Unit(a.Target)
	corridor := g.scene(u, target.ID).Survey(u.Base, target.Base)
	return &corridor
}

func (g *game) activationWarnings(u unit) (warnings []string) {
	if c := g.current(); c != nil && g.nextUp(u.Side) == c.Model {
		warnings = append(warnings, g.Unit(c.Model).Name+" still has an action, and would lose it.")
	}
	if g.isAlone(u) {
		warnings = append(warnings, "Alone: it must pass a Morale test first, or run.")
	}
	return warnings
}

func (g *game) previewTest(title, success string, t test) gamecore.Preview {
	return gamecore.Preview{Title: title, Rolls: []gamecore.Roll{t.Roll}, Odds: []gamecore.Chance{{
		Label: success, P: g.chanceThat(t.by, func(trial *game) bool { return trial.roll(&t).passed() }),
	}}}
}

func (g *game) previewStat(title, success string, u unit, s catalogue.Stat) gamecore.Preview {
	return gamecore.Preview{Title: title, Rolls: []gamecore.Roll{statTest(u, s, u.Stats[s]).Roll}, Odds: []gamecore.Chance{{
		Label: success, P: g.chanceThat(u.ID, func(trial *game) bool { return trial.passes(trial.Unit(u.ID), s) }),
	}}}
}

func (g *game) previewMove(u unit, a gamecore.Answer) gamecore.Preview {
	m, _ := g.plan(u, a, g.allowance(u))
	end := u.baseAt(m.route.End())
	ghost := gamecore.Ghost{Model: u.ID, Path: m.route.Points, Length: m.route.Length, Facing: a.Facing, Level: end.Level, Risky: m.hindered || u.lurches()}
	if ghost.Facing == (physics.Point{}) {
		ghost.Facing = g.naturalFacing(u, m.route)
	}
	p := gamecore.Preview{Title: fmt.Sprintf("Move %v", m.route.Length), Moves: []gamecore.Ghost{ghost}}
	if ghost.Risky {
		p.Odds = append(p.Odds, gamecore.Chance{Label: "Gets all the way", P: g.chanceThat(u.ID, func(trial *game) bool {
			return trial.rollLimit(trial.Unit(u.ID), &m) >= m.route.Length
		})})
	}
	if m.hindered {
		p.Warnings = append(p.Warnings, "Rough ground or an obstacle: it moves at most 1D6\".")
	}
	if m.blocker != 0 {
		p.Warnings = append(p.Warnings, g.Unit(m.blocker).Name+" is a Blocker, and stops it 2\" away.")
	}
	var charged gamecore.ModelID
	for v := range g.inPlay(opponent(u.Side)) {
		if g.touch(end, v.Base) != physics.Apart && !g.touching(u, v) && !u.Undead && (a.Target == 0 || a.Target == v.ID) {
			p.Title = fmt.Sprintf("Charge %s, %v", v.Name, m.route.Length)
			charged = v.ID
			break
		}
	}
	for v := range g.inPlay(opponent(u.Side)) {
		if g.scene(u, v.ID).Sight(end, v.Base) != physics.Hidden {
			p.Sees = append(p.Sees, v.ID)
		}
	}
	if charged != 0 {
		g.previewCharge(u, g.Unit(charged), end, a.Target != 0, &p)
	}
	return p
}

// threats counts the zombies that could cover the gap to a base in one move.
func (g *game) threats(b physics.Base) int {
	return g.count(zombies, func(z unit) bool {
		return z.able() && z.Base.Level == b.Level && physics.Within(z.Base, b, g.allowance(z))
	})
}

func (g *game) previewSwing(u unit, a gamecore.Answer) gamecore.Preview {
	s, _ := g.swingOf(a)
	target := g.Unit(s.at)
	at := &u.Attacks[s.slot]
	b := g.aimBlow(s)
	b.harm.stuns = b.harm.stuns && !b.harm.canKill()
	play := func(trial *game) int { return trial.fight(s) }
	p := gamecore.Preview{Title: at.Name + " against " + target.Name, Rolls: g.rollsOf(&b)}
	g.previewAttack(&p, u, target, at, play)
	s.describe(at, &p.Attack)
	g.addBystanders(&p, u, target, nil, play)
	return p
}

func (g *game) previewShot(u unit, a gamecore.Answer) gamecore.Preview {
	corridor := g.sightFor(a)
	i, b := g.shotOf(u, a, corridor.Sight)
	target := g.Unit(a.Target)
	at := &u.Attacks[i]
	play := func(trial *game) int { return trial.resolveShot(trial.Unit(u.ID), trial.Unit(target.ID), i, b) }
	p := gamecore.Preview{
		Title: fmt.Sprintf("%s at %s, %v", at.Name, target.Name, physics.Gap(u.Base, target.Base)),
		Sight: corridor, Rolls: g.rollsOf(&b),
	}
	g.previewAttack(&p, u, target, at, play)
	var caught []gamecore.ModelID
	if at.Blast > 0 {
		t := template(target.Base, at.BlastRadius())
		caught = g.under(t)
		p.Template = &gamecore.Template{At: t.At, Radius: t.Radius, Under: caught}
	}
	g.addBystanders(&p, u, target, caught, play)
	if slices.Contains(caught, u.ID) {
		p.Warnings = append(p.Warnings, "Too close: the blast would catch "+u.Name+" as well.")
	}
	if at.Is(catalogue.Scatters) {
		p.Warnings = append(p.Warnings, "A miss lands 1D6\" away, on whoever is there.")
	}
	if at.Is(catalogue.Firearm) {
		p.Warnings = append(p.Warnings, "The noise gives 1D3 zombies a token.")
	}
	return p
}

// addBystanders adds the risk to each friend under an attack's template, or
// within the burst of its target.
func (g *game) addBystanders(p *gamecore.Preview, u, target unit, caught []gamecore.ModelID, play func(*game) int) {
	if target.Has(unstableInnards) {
		caught = slices.Compact(slices.Sorted(slices.Values(append(g.splashed(target), caught...))))
	}
	for _, id := range caught {
		if g.Unit(id).Side == u.Side {
			p.Odds = append(p.Odds, g.riskTo(id, u.Side, func(trial *game) { play(trial) }))
		}
	}
}

// rollsOf lists the rolls that an attack would go through.
func (g *game) rollsOf(b *blow) []gamecore.Roll {
	var rolls []gamecore.Roll
	if !b.toHit.sure {
		rolls = append(rolls, b.toHit.Roll)
	}
	if b.harm.canWound() {
		rolls = append(rolls, g.woundTest(&b.harm).Roll)
	}
	if victim := g.Unit(b.harm.victim); victim.Has(hardToKill) && !b.harm.stuns {
		rolls = append(rolls, g.headShotTest(victim, &b.harm).Roll)
	}
	return rolls
}
