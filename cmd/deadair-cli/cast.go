package main

import (
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

// checkCast lists every limit that a cast would break in any episode.
func checkCast(name string, data []byte) error {
	file, err := maps.ParseCast(name, data)
	if err != nil {
		return err
	}
	if problems := castProblems(&file.Cast); len(problems) > 0 {
		return file.Locate(problems)
	}
	return nil
}

func castProblems(c *maps.Cast) []maps.Problem {
	rules, unknown := findRules(c.Rules)
	if rules == nil {
		return unknown
	}
	var known []string
	for i, side := range rules.Sides() {
		known = append(known, string(side.ID))
		if side.ID == c.Side {
			return rules.Casting().CheckCast(gamecore.Side(i), c.Models)
		}
	}
	return []maps.Problem{{Key: "side", Cause: fmt.Sprintf("the sides are %q, not %q%s", known, c.Side, maps.Suggest(string(c.Side), known))}}
}

// findRules returns the ruleset that a file names, or else the problem with the name.
func findRules(id maps.RulesID) (gamecore.Ruleset, []maps.Problem) {
	var known []string
	for _, rules := range rulesets.All() {
		known = append(known, string(rules.ID()))
		if rules.ID() == id {
			return rules, nil
		}
	}
	return nil, []maps.Problem{{Key: "rules", Cause: fmt.Sprintf("no ruleset is called %q%s", id, maps.Suggest(string(id), known))}}
}
