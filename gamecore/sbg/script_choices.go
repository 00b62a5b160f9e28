package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These tell the shared player what one of the company can do.

// Fighter implements [tactics.Rules].
func (g *game) Fighter(id gamecore.ModelID) tactics.Fighter {
	u := g.Unit(id)
	if u.isPit() || u.feeding() {
		return tactics.Fighter{Strike: -1}
	}
	return tactics.Fighter{Pace: u.pace(), Strike: u.pace()}
}

// Harm implements [tactics.Rules]. It supposes that half of all fights are won.
func (g *game) Harm(by, to gamecore.ModelID) tactics.Wounds {
	s := g.Unit(by).stats()
	return g.Unit(to).scoreOn(s.Strength).wounds() * tactics.Wounds(s.Attacks) / 2
}

// wounds is the chance of rolling the score, in the shared player's whole numbers.
func (s score) wounds() tactics.Wounds {
	const faces = int(gamecore.D6)
	if s.first == 0 {
		return 0
	}
	passing := func(need int) tactics.Wounds { return tactics.Wounds(min(faces+1-need, faces)) }
	return tactics.Wound * passing(s.first) * passing(s.second) / tactics.Wounds(faces*faces)
}

// Tolls implements [tactics.Rules].
func (g *game) Tolls(gamecore.ModelID) physics.Tolls { return g.TollsAt(prices) }

// Choices implements [tactics.Rules].
func (g *game) Choices(d *tactics.Decision) {
	u := g.Unit(d.Model.ID)
	if u.mayMove() != "" {
		return
	}
	u.offerCharges(d)
	if !d.Blunt {
		u.offerSupport(d)
		u.offerAim(d)
	}
	// To look for the nearest gap in a crowd is dear, so the player steers by the terrain, and tries the spots all round if that one is taken.
	crowd := u.scene(everyZone)
	walk := g.Stride(gamecore.Answer{Verb: gamecore.Move}, u.ThisTurn.Left, g.Terrain())
	walk.Allows = func(at physics.Point) bool { return crowd.Fits(u.On(at)) }
	d.Move(walk)
	if u.Base.Level > 0 || d.Errand.Level > 0 || len(g.Layout.Ladders()) > 0 {
		for _, step := range u.climbs() {
			d.Step(gamecore.Answer{Verb: climb, Model: u.ID, Piece: step.Piece}, step.To, !step.Ladder)
		}
	}
}

// offerCharges offers a pit, the enemy that the model is after, and the nearest few others. One who is fetching or working something picks no fight.
func (u unit) offerCharges(d *tactics.Decision) {
	const few = 2
	if u.has(drums) || d.Errand.Role == tactics.Doer && d.Errand.Deed != scenario.Attack && d.Errand.Deed != scenario.GoThere {
		return
	}
	for i, v := range u.quarries() {
		a := gamecore.Answer{Verb: charge, Model: u.ID, Target: v.ID}
		switch {
		case v.isPit() && u.wantedAt(v):
			d.Offer(skirmish.Advise(a, "Only closing the pits will end this."), tactics.Value(d.Weights.Bounty))
		case !v.isPit() && (v.ID == d.Errand.Model || i < few && !d.Blunt):
			d.Attack(tactics.Blow{
				Advice: skirmish.Advise(a, "It is better to pick the fight than to be mobbed."),
				Victim: v.ID, Wounds: u.g.Harm(u.ID, v.ID), Charge: true, Final: true,
			})
		}
	}
}

// wantedAt reports whether the model should take a place at a pit: he leaves them to any near by who dig better.
func (u unit) wantedAt(p unit) bool {
	return u.digs() || u.g.Harm(u.ID, p.ID) > 0 && !slices.ContainsFunc(p.enemies(u.pace()), unit.digs)
}

func (u unit) offerSupport(d *tactics.Decision) {
	if !u.has(pike) {
		return
	}
	for _, v := range u.near(living, u.ThisTurn.Left) {
		if v.ThisTurn.Engaged && len(supporters([]unit{v})) == 0 {
			a := gamecore.Answer{Verb: support, Model: u.ID, Target: v.ID}
			d.Offer(skirmish.Advise(a, "His pike adds a die, from where he cannot be struck."), tactics.Value(d.Weights.Fortify))
			return
		}
	}
}

// offerAim offers to stand still for a shot.
func (u unit) offerAim(d *tactics.Decision) {
	if !u.shootsWith(light) && !u.shootsWith(artillery) && u.g.hushed(d.Brief) {
		return
	}
	if v, ok := u.mark(); ok {
		hits := score{first: u.stats().Shoot}.wounds()
		d.Attack(tactics.Blow{
			Advice: skirmish.Advise(gamecore.Answer{Verb: hold, Model: u.ID}, "He has a shot, if he stands still."),
			Victim: v.ID, Wounds: hits * v.scoreOn(u.missile().Stats.Strength).wounds() / tactics.Wound, Final: true,
		})
	}
}
