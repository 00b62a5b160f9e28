package zombietv

import (
	"math"
	"strings"
	"testing"

	"deadair/physics"
)

func sameChance(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

// Covers: damage
func TestWoundOddsFollowTheDamageTable(t *testing.T) {
	for lead, want := range map[int]float64{
		5: 5. / 6, 2: 5. / 6, 1: 4. / 6, 0: 3. / 6, -1: 2. / 6, -2: 1. / 6, -3: 3. / 36, -4: 2. / 36, -5: 1. / 36, -6: 0, -7: 0,
	} {
		for def := max(1-lead, 1); def <= 10; def++ {
			if got := WoundOdds(def+lead, def); !sameChance(got, want) {
				t.Errorf("Str %d wounds Def %d with chance %v, want %v", def+lead, def, got, want)
			}
		}
	}
}

// Covers: stat-tests
func TestTestOddsFollowTheStatisticTestTable(t *testing.T) {
	for value, in36 := range []float64{6, 6, 12, 18, 24, 30, 31, 32, 33, 34, 35, 35} {
		if got := TestOdds(value); !sameChance(got, in36/36) {
			t.Errorf("a stat of %d passes with chance %v, want %v/36", value, got, in36)
		}
	}
}

// Covers: shooting, melee, hard-to-kill, jams
func TestDuelsWorkedByHand(t *testing.T) {
	const inch = physics.Inch
	// kills gives the odds against a zombie, which a head shot finishes one time in three.
	kills := func(hit, down, jam float64) DuelOdds {
		return DuelOdds{Hit: hit, Down: down, Removed: down / 3, Jam: jam}
	}
	for _, c := range []struct {
		duel Duel
		want DuelOdds
	}{
		{Duel{Attacker: "grunt", Weapon: "rifle", Target: "zombie", Range: 12 * inch}, kills(1./2, 1./3, 1./6)},
		{Duel{Attacker: "grunt", Weapon: "rifle", Target: "zombie", Range: 13 * inch}, kills(1./3, 2./9, 1./6)},
		{Duel{Attacker: "grunt", Weapon: "rifle", Target: "zombie", Aim: true}, kills(5./6, 5./9, 1./6)},
		{Duel{Attacker: "grunt", Weapon: "rifle", Target: "zombie", Range: 20 * inch, Cover: true, Night: true}, kills(0, 0, 1./6)},
		{Duel{Attacker: "grunt", Weapon: "rifle", Target: "zombie-dog"}, kills(1./3, 2./9, 1./6)},
		{Duel{Attacker: "grunt", Weapon: "rifle", Target: "leader"}, kills(1./2, 0, 1./6)},
		{Duel{Attacker: "heavy", Weapon: "pistol", Target: "zombie"}, kills(2./3, 4./9, 1./6)},
		{Duel{Attacker: "cop", Weapon: "shotgun", Target: "zombie"}, kills(2./3, 4./9, 1./6)},
		{Duel{Attacker: "hick", Weapon: "crossbow", Target: "zombie"}, kills(1./2, 5./12, 0)},
		// Each of three dice hits half the time and fells one time in three. 91 of 216 throws show a 1.
		{Duel{Attacker: "natural-leader", Weapon: "smg", Target: "zombie"}, kills(7./8, 19./27, 91./216)},
		{Duel{Attacker: "natural-leader", Weapon: "chainsaw", Target: "zombie"}, kills(1./2, 35./72, 1./6)},
		{Duel{Attacker: "survivor", Weapon: "hand-weapon", Target: "zombie"}, kills(1./2, 1./3, 0)},
		// A Good Offense re-rolls the miss, and Str 4 makes a Killing Blow on 2+.
		{Duel{Attacker: "jock", Weapon: "brawl", Target: "zombie"}, kills(3./4, 5./8, 0)},
		{Duel{Attacker: "zombie", Weapon: "claws", Target: "survivor"}, DuelOdds{Hit: 1. / 2, Down: 1. / 6}},
		// Each of a Tank's two dice fells Def 3 one time in three.
		{Duel{Attacker: "tank", Weapon: "claws", Target: "survivor"}, DuelOdds{Hit: 3. / 4, Down: 5. / 9}},
	} {
		got, err := c.duel.Odds()
		if err != nil || !sameChance(got.Hit, c.want.Hit) || !sameChance(got.Down, c.want.Down) ||
			!sameChance(got.Removed, c.want.Removed) || !sameChance(got.Jam, c.want.Jam) {
			t.Errorf("%+v: %+v, %v; want %+v", c.duel, got, err, c.want)
		}
	}
}

func TestAnImpossibleDuelSaysWhy(t *testing.T) {
	for cause, duel := range map[string]Duel{
		`did you mean "grunt"`: {Attacker: "grunnt", Weapon: "rifle", Target: "zombie"},
		`"raygun"`:             {Attacker: "grunt", Weapon: "raygun", Target: "zombie"},
		"Out of range":         {Attacker: "grunt", Weapon: "rifle", Target: "zombie", Range: 25 * physics.Inch},
		"base contact":         {Attacker: "grunt", Weapon: "brawl", Target: "zombie", Range: physics.Inch},
		"makes no attack":      {Attacker: "grunt", Weapon: "high-explosive", Target: "zombie"},
	} {
		if _, err := duel.Odds(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v: %v, want %q", duel, err, cause)
		}
	}
}
