package orders

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

func attack(weapon string, p float64, tweaks ...string) gamecore.Preview {
	return gamecore.Preview{
		Odds:   []gamecore.Chance{{Label: "Hit", P: 0.99}, {Label: "Goes down", P: p, Worth: 1}},
		Attack: gamecore.Attack{Weapon: weapon, Tweaks: tweaks},
	}
}

func order(label string, target gamecore.ModelID, refusal gamecore.Refusal) gamecore.Option {
	return gamecore.Option{Answer: gamecore.Answer{Verb: gamecore.Verb(label), Model: 1, Target: target}, Label: label, Refusal: refusal}
}

// pistolAndChainsaw is a 37% shot, and a charge that ends in one of five blows.
func pistolAndChainsaw() *Menu {
	charge := attack("Chainsaw", 0.95, "+1 Str")
	for _, p := range []gamecore.Preview{
		attack("Brawl", 0.2), attack("Chainsaw", 0.9, "+1 to hit"), charge,
		attack("Chainsaw", 0.8, "+1 to hit", "all or nothing"), attack("Chainsaw", 0.7, "+1 Str", "all or nothing"),
	} {
		charge.Sequels = append(charge.Sequels, gamecore.Sequel{Preview: p})
	}
	previews := map[gamecore.Verb]*gamecore.Preview{"Fire Pistol": new(attack("", 0.37)), "Charge": &charge}
	j := Judge{Preview: func(a gamecore.Answer) *gamecore.Preview { return previews[a.Verb] }}
	return j.Menu("Zombie", []gamecore.Option{order("Fire Pistol", 2, ""), order("Fire Rifle", 2, "It has jammed."), order("Charge", 2, "")})
}

func TestAMenuHasARowForEachWeaponAndOpensOnTheBest(t *testing.T) {
	m := pistolAndChainsaw()
	var rows []string
	for _, r := range m.Rows {
		rows = append(rows, r.Name+", "+Odds(r.Choice().Preview))
	}
	want := []string{"Charge: Chainsaw, Goes down 95%", "Fire Pistol, Goes down 37%", "Charge: Brawl, Goes down 20%"}
	if c, _ := m.Choice(); !slices.Equal(rows, want) || c.Sequel == nil || len(m.Refused) != 1 {
		t.Errorf("the rows are %q, the pick %+v, and refused %v", rows, c, m.Refused)
	}
}

func TestATweakChangesAsLittleElseAsItCan(t *testing.T) {
	row := &pistolAndChainsaw().Rows[0]
	for _, step := range [][2]string{{"all or nothing", "+1 Str, all or nothing"}, {"+1 to hit", "+1 to hit, all or nothing"}, {"all or nothing", "+1 to hit"}} {
		row.Toggle(step[0])
		if got := strings.Join(row.Choice().Preview.Attack.Tweaks, ", "); got != step[1] {
			t.Fatalf("%q gave %q, want %q", step[0], got, step[1])
		}
	}
}

func TestARefusalIsThatOfTheNearestTarget(t *testing.T) {
	at := func(id gamecore.ModelID, name string, x physics.Length) gamecore.Model {
		return gamecore.Model{ID: id, Name: name, Base: physics.StandardBase(physics.Point{X: x * physics.Inch})}
	}
	j := Judge{Board: &gamecore.Board{Models: []gamecore.Model{at(1, "Ann", 0), at(2, "Runner", 20), at(3, "Bloater", 5)}}}
	for want, options := range map[gamecore.Refusal][]gamecore.Option{
		"Bloater is the nearest. No line of sight.": {order("Fire", 2, "Out of range."), order("Fire", 3, "No line of sight.")},
		"It has jammed.": {order("Fire", 2, "It has jammed."), order("Fire", 3, "It has jammed.")},
		"":               {order("Fire", 2, ""), order("Fire", 3, "No line of sight.")},
	} {
		if got := j.Refusal(options); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAVerdictIsToldFromOneSide(t *testing.T) {
	o := gamecore.Outcome{Result: gamecore.Result{Winner: 1, Awards: []gamecore.Award{{Side: 0, Points: 2}, {Side: 1, Points: 6}}}}
	if mine, theirs := Verdict(o, 0), Verdict(o, 1); mine != "lose 2–6" || theirs != "win 6–2" {
		t.Errorf("got %q and %q", mine, theirs)
	}
}

func TestTwoOrdersComeFirstIfTheirOddsAreBest(t *testing.T) {
	j := Judge{Preview: func(gamecore.Answer) *gamecore.Preview { return new(attack("", 0.45)) }}
	for odds, want := range map[float64]string{0.59: "Aim, then Fire", 0.45: "Charge"} {
		aimed := Choice{Option: order("Aim", 0, ""), Preview: new(attack("", odds)), then: "Fire"}
		if c, _ := j.Menu("Zombie", []gamecore.Option{order("Charge", 2, "")}, aimed).Choice(); c.Name() != want {
			t.Errorf("with an aimed shot at %v, the pick is %q", odds, c.Name())
		}
	}
}
