package zombietv

import (
	"errors"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// Duel is one attack between two profiles, alone on an open table.
type Duel struct {
	Attacker, Target maps.ProfileID
	// Weapon uses the attacker's own hit number. If its profile does not offer
	// the weapon, it hits as a scavenged one would.
	Weapon maps.WeaponID
	// Range is from base to base. Zero is short range, or contact for melee.
	Range             physics.Length
	Aim, Cover, Night bool
}

// DuelOdds are exact chances, with no Luck, Audience Appreciation or cards spent.
type DuelOdds struct {
	// Down is losing the last Hit, and Removed is leaving the game for good.
	Hit, Down, Removed, Jam float64
}

// Odds plays the duel through the rules, for every fall of the dice.
func (d Duel) Odds() (DuelOdds, error) {
	g, i, err := d.stage()
	if err != nil {
		return DuelOdds{}, err
	}
	u, target := g.Unit(1), g.Unit(2)
	at := &u.Attacks[i]
	attack := func(trial *game) int { return trial.fight(swing{by: u.ID, at: target.ID, slot: i}) }
	switch {
	case at.IsRanged() && (d.Range > 0 || !at.IsMelee()):
		if refusal := g.mayTarget(u, target, at); refusal != "" {
			return DuelOdds{}, refusal
		}
		sight := physics.Clear
		if d.Cover {
			sight = physics.Cover
		}
		b := g.aimShot(u, target, at, sight)
		attack = func(trial *game) int { return trial.resolveShot(trial.Unit(u.ID), trial.Unit(target.ID), i, b) }
	case !at.IsMelee():
		return DuelOdds{}, errors.New("the " + at.Name + " is placed, and makes no attack")
	case !g.touching(u, target):
		return DuelOdds{}, errors.New("the " + at.Name + " needs base contact")
	}
	o := g.oddsOf(u, target, attack)
	return DuelOdds{o.hit, o.down, o.removed, o.stalled}, nil
}

// stage sets the two models facing each other, and returns the attack's slot.
func (d Duel) stage() (*game, slot, error) {
	b := standardBook()
	for _, id := range []maps.ProfileID{d.Attacker, d.Target} {
		if b.Profile(id) == nil {
			return nil, 0, errors.New(catalogue.Unknown("profile", b.Profiles, id))
		}
	}
	w := b.Weapon(d.Weapon)
	if w == nil {
		return nil, 0, errors.New(catalogue.Unknown("weapon", b.Weapons, d.Weapon))
	}
	const longest = 100 * physics.Inch
	if d.Range < 0 || d.Range > longest {
		return nil, 0, fmt.Errorf("a range must be from 0 to %v", longest)
	}
	attacker, problems := b.Build(maps.Member{Profile: d.Attacker, Weapons: []maps.WeaponID{d.Weapon}})
	if len(problems) > 0 {
		attacker.Attacks = append(attacker.Attacks, attacker.Improvise(*w))
	}
	i := slot(slices.IndexFunc(attacker.Attacks, func(at catalogue.Attack) bool { return at.ID == d.Weapon }))
	gap := d.Range
	if gap == 0 && !w.IsMelee() {
		gap = 2 * physics.Inch
	}
	side := catalogue.SideOf(b.Profile(d.Attacker).Side)
	g := rehearsal(d.Night, func(g *game) {
		u := g.Unit(g.introduce(side, attacker, ""))
		from := physics.Point{X: 10 * physics.Inch, Y: 10 * physics.Inch}
		g.Emit(gamecore.Event{Kind: gamecore.Placed, Model: u.ID, At: from, Facing: physics.Point{X: 1}})
		if d.Aim {
			g.mark(u, gamecore.Aimed, 0)
		}
		target := g.Unit(g.introduce(opponent(side), b.Plain(d.Target), ""))
		to := from.Add(physics.Point{X: attacker.Radius + gap + target.Radius})
		g.Emit(gamecore.Event{Kind: gamecore.Placed, Model: target.ID, At: to, Facing: physics.Point{X: -1}})
	})
	return g, i, nil
}

// rehearsal returns a game on a bare table, arranged by a function that rolls no dice.
func rehearsal(night bool, arrange func(*game)) *game {
	episode := &maps.Episode{Night: night, Table: maps.Table{Width: 120 * physics.Inch, Depth: 20 * physics.Inch}}
	g := Rules().Start(gamecore.Setup{Episode: episode}, episode.Layout()).(*game)
	g.Board.Night = night
	gamecore.Forecast(thrifty, func(f *gamecore.Future) {
		g.Step = f.Begin(&g.Board)
		arrange(g)
	})
	return g
}

// lone returns a game of a single model with the given attributes.
func lone(s catalogue.Stats) *game {
	return rehearsal(false, func(g *game) {
		c := g.book().Plain("survivor")
		c.Stats = s
		g.introduce(survivors, c, "")
	})
}

// WoundOdds is the chance that a hit of one Strength wounds a given Defence.
func WoundOdds(str, def int) float64 {
	return lone(catalogue.Stats{}).chanceThat(1, func(trial *game) bool {
		return trial.wounds(&harm{side: zombies, victim: 1, str: str, def: def, dice: 1})
	})
}

// TestOdds is the chance of passing a test of a stat. One below 1 counts as 1.
func TestOdds(stat int) float64 {
	return lone(catalogue.Stats{catalogue.Agility: stat}).chanceThat(1, func(trial *game) bool { return trial.passes(trial.Unit(1), catalogue.Agility) })
}
