package gamecore_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/glossary"
	"deadair/maps"
)

func TestEveryStatTokenAndTermIsExplained(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g := t.lasting(6).start(gamecore.Scripted, 5)
		t.playOut(g, medley)
		words := glossary.Of(g.Rules())
		explained := func(what string, n gamecore.Note) {
			if n.Text == "" || n.Detail == "" || words.Rule(n.Rule).Text == "" {
				t.Errorf("%s lacks a name, an explanation or a rule: %+v", what, n)
			}
		}
		for _, m := range g.Board().Models {
			sheet := g.Guide().Sheet(m.ID)
			for _, stat := range sheet.Stats {
				explained("the stat "+stat.Name, words.Stat(stat.Name))
			}
			for _, n := range slices.Concat(sheet.Attacks, sheet.Effects) {
				if n.Detail == "" {
					explained(n.Text, words.Rule(n.Rule))
				}
			}
			if n := words.Posture(&m); m.Posture != gamecore.Standing && (n.Text == "" || n.Detail == "") {
				t.Errorf("posture %d is explained as %+v", m.Posture, n)
			}
		}
		for _, c := range g.Board().Counters {
			explained("the counter "+c.Text, words.Rule(c.Rule))
		}
		var used gamecore.Tokens
		for _, e := range g.Events() {
			used |= e.Tokens
		}
		for _, chit := range g.Rules().Components(t.episode).Chits {
			used |= chit.Sign
		}
		for token := gamecore.Tokens(1); token != 0; token <<= 1 {
			if used.Has(token) {
				explained("a token", words.Token(token))
			}
		}
	})
}

func TestEverySideAlwaysHasSomethingToCount(t *testing.T) {
	entries := maps.Builtin()
	eachEpisode(t, func(t trial) {
		builtin := slices.ContainsFunc(entries, func(e maps.Entry) bool { return e.Episode.Title == t.episode.Title })
		words := glossary.Of(t.rules.For(t.episode))
		t.walk(3, 41, func(g *gamecore.Game) {
			for i, info := range g.Rules().Sides() {
				side := gamecore.Side(i)
				tasks := g.Guide().Tasks(side)
				for _, task := range tasks {
					if task.Text == "" || task.Detail == "" || words.Rule(task.Rule).Text == "" || task.Progress.Have < 0 {
						t.Errorf("the %s have the task %+v", info.Name, task)
					}
				}
				playing := slices.ContainsFunc(g.Board().Models, func(m gamecore.Model) bool { return m.Side == side && m.InPlay() && !m.Risen })
				if builtin && playing && !info.Automatic && len(tasks)+len(g.Guide().Goal(side).Objectives) == 0 {
					t.Errorf("the %s have no task and no objective on turn %d", info.Name, g.Board().Turn)
				}
			}
		})
	})
}
