package gamecore_test

import (
	"regexp"
	"slices"
	"testing"

	"deadair/gamecore"
)

var (
	// aSentence has nothing in it that looks like an id, a placeholder or a gap.
	aSentence = regexp.MustCompile(`^[A-Z][^\s{}_%/]*( [^\s{}_%/]+)+\.$`)
	// jargon is the computer's own words, and what it might say for want of a reason.
	jargon = regexp.MustCompile(`(?i)\b(errands?|doers?|idlers?|leavers?|quarry|rollouts?|weights|scripts?|doctrines?|verbs?|strides?|tolls?|brief|nil|usual choice|the (the|a))\b`)
)

// The reason for a hint is that of the script's answer, under one of its plans.
func TestEveryHintHasAReasonInThePlayersTerms(t *testing.T) {
	eachEpisode(t, func(t trial) {
		seen := map[string]bool{}
		for seed, player := range []gamecore.Player{next, medley} {
			g := t.start(gamecore.Scripted, gamecore.Seed(seed+1))
			for q := g.Question(); q != nil; q = g.Question() {
				side := t.rules.Sides()[g.Setup().Seats[q.Seat].Side]
				brief := gamecore.Brief{Level: gamecore.Scripted}
				if plans := g.Plans(); len(plans) > 0 {
					brief.Plan = plans[g.Answered()%len(plans)].ID
				}
				advice := g.Advise(brief)
				hint := string(side.ID) + " " + string(q.ID) + "/" + string(advice.Verb) + ": " + advice.Why
				if slices.Contains(side.Levels, gamecore.Scripted) && !side.Automatic && !seen[hint] {
					seen[hint] = true
					t.Log(hint)
					if !aSentence.MatchString(advice.Why) || jargon.MatchString(advice.Why) {
						t.Errorf("at %q, the hint is %s", q.Prompt, hint)
					}
				}
				t.give(g, player(g))
			}
		}
	})
}
