package tutorial

import (
	"flag"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/gamecore/rulesets"
)

var seeds = flag.Int("seeds", 0, "list the seeds, up to this one, that suit the tutorial")

const mostTurns = 3

// followCoach plays as the coach says, and goes on from every other offer, until every lesson is done or it has taken too long.
func followCoach(t *testing.T, seed gamecore.Seed) (g *gamecore.Game, taught []lesson, decisions int) {
	g, err := open(rulesets.All(), seed)
	for err == nil && g.Question() != nil && len(taught) < len(lessons()) && g.Board().Turn <= mostTurns {
		answers, chosen := nextAnswers(g)
		if chosen {
			decisions++
		}
		for _, a := range answers {
			err = g.Answer(a)
		}
		done := progressOf(g.Events(), g.Answers())
		for _, l := range lessons() {
			if done[l] && !slices.Contains(taught, l) {
				taught = append(taught, l)
			}
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return g, taught, decisions
}

// nextAnswers returns what is answered next, and whether the player has to choose it.
func nextAnswers(g *gamecore.Game) (answers []gamecore.Answer, chosen bool) {
	if seats()[g.Question().Seat].Level != gamecore.Human {
		return []gamecore.Answer{g.Script(gamecore.Scripted)}, false
	}
	policies, done := offer.Defaults(g.Rules()), progressOf(g.Events(), g.Answers())
	if a, standing := policies.Standing(g.Question()); standing {
		return []gamecore.Answer{a}, false
	}
	o := offer.Of(g, policies)
	if o == nil {
		return []gamecore.Answer{*advise(g, done).answer}, true
	}
	if way := adviseOffer(o, o.Ahead(g, policies) != nil, done).way; way != nil && !o.Empty() {
		return way.Answers, true
	}
	return o.Ways[o.Usual].Answers, false
}

// flawOf says what is wrong with a seed's story, if anything.
func flawOf(t *testing.T, seed gamecore.Seed) string {
	g, taught, decisions := followCoach(t, seed)
	rose := func(e gamecore.Event) bool {
		return e.Kind == gamecore.Rolled && e.Roll.Rule == bodyRule && e.Roll.Success
	}
	switch {
	case g.Question() == nil || g.Board().Turn > mostTurns || decisions > 22:
		return "it is too long"
	case !slices.Equal(taught[:5], lessons()[:5]):
		return "the first lessons come in another order"
	case !slices.ContainsFunc(g.Events(), rose):
		return "no body gets up"
	case slices.ContainsFunc(g.Board().Models[:biscuit], func(m gamecore.Model) bool { return !m.InPlay() }):
		return "someone other than Earl is lost"
	}
	t.Logf("seed %d takes %d decisions: %v", seed, decisions, taught)
	return ""
}

// If a change to the rules fails this, find another seed with -v -seeds 500.
func TestTheSeedTellsAShortStoryWithEveryLesson(t *testing.T) {
	for other := range gamecore.Seed(*seeds) {
		flawOf(t, other)
	}
	if flaw := flawOf(t, seed); flaw != "" {
		t.Error(flaw)
	}
}
