package main

import (
	"fmt"
	"strings"

	"deadair/gamecore/zombietv"
	"deadair/maps"
	"deadair/physics"
)

type oddsCommand struct {
	Wound  woundCommand  `cmd:"" help:"The chance that a hit does damage."`
	Test   testCommand   `cmd:"" help:"The chance of passing a test of an attribute."`
	Attack attackCommand `cmd:"" help:"What comes of one attack, with no Luck or cards spent."`
}

type woundCommand struct {
	Str int `required:"" placeholder:"S" help:"The Strength of the hit."`
	Def int `required:"" placeholder:"D" help:"The target's Defence."`
}

type testCommand struct {
	Stat int `required:"" placeholder:"N" help:"The attribute's value."`
}

type attackCommand struct {
	Attacker string  `required:"" placeholder:"ID" help:"The attacker's profile, such as cop."`
	Weapon   string  `required:"" placeholder:"ID" help:"The weapon, such as rifle."`
	Target   string  `required:"" placeholder:"ID" help:"The target's profile, such as zombie."`
	Range    float64 `placeholder:"R" help:"Inches between the bases (short range, or contact for melee)."`
	Aim      bool    `help:"The attacker has aimed."`
	Cover    bool    `help:"The target is in cover."`
	Night    bool    `help:"It is dark."`
}

type chance struct {
	P float64 `json:"p"`
}

type outcomes struct {
	Hit     float64 `json:"hit"`
	Down    float64 `json:"down"`
	Removed float64 `json:"removed"`
	Jam     float64 `json:"jam"`
}

func (c *woundCommand) Run(out *console) error {
	if err := checkAttributes(c.Str, c.Def); err != nil {
		return err
	}
	return out.report(chance{zombietv.WoundOdds(c.Str, c.Def)})
}

func (c *testCommand) Run(out *console) error {
	if err := checkAttributes(c.Stat); err != nil {
		return err
	}
	return out.report(chance{zombietv.TestOdds(c.Stat)})
}

func checkAttributes(values ...int) error {
	const most = 99
	for _, v := range values {
		if v < 0 || v > most {
			return fmt.Errorf("an attribute must be from 0 to %d, not %d", most, v)
		}
	}
	return nil
}

func (c *attackCommand) Run(out *console) error {
	// Written this way round, the test also refuses NaN.
	if longest := 2 * maps.MaxTable; !(c.Range >= 0 && c.Range <= longest.Inches()) {
		return fmt.Errorf("the range must be from 0 to %s, not %g", longest, c.Range)
	}
	id := func(typed string) string { return strings.Join(strings.Fields(strings.ToLower(typed)), "-") }
	odds, err := zombietv.Duel{
		Attacker: maps.ProfileID(id(c.Attacker)), Target: maps.ProfileID(id(c.Target)), Weapon: maps.WeaponID(id(c.Weapon)),
		Range: physics.Inches(c.Range), Aim: c.Aim, Cover: c.Cover, Night: c.Night,
	}.Odds()
	if err != nil {
		return err
	}
	return out.report(outcomes{odds.Hit, odds.Down, odds.Removed, odds.Jam})
}

func (c chance) String() string { return percent(c.P) }

func (o outcomes) String() string {
	return columns{{"hit", percent(o.Hit)}, {"down", percent(o.Down)}, {"removed", percent(o.Removed)}, {"jam", percent(o.Jam)}}.String()
}
