// Package checks looks an episode over for what would spoil a game of it: an
// exit that cannot be reached, a door that a base cannot pass, a zone too small
// for its cast, a score that cannot be earned, a trigger that can never fire.
// It knows no one ruleset.
package checks

import (
	"errors"
	"fmt"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// mostFindings is as many as anyone would read.
const mostFindings = 200

// Finding is one thing wrong with an episode. Its problem has a key and a cause.
type Finding struct {
	maps.Problem
	// Blocking is set if the episode cannot be played. Anything else is a warning.
	Blocking bool
	// At is its place on the table, if it has one.
	At *physics.Point
}

// Episode lists what is wrong with an episode or a map, which need not be sound.
// There are warnings only once nothing is blocking. A map needs no rules.
func Episode(rules gamecore.Ruleset, e *maps.Episode) []Finding {
	sound, problems := vet(rules, e)
	if len(problems) > 0 {
		findings := make([]Finding, min(len(problems), mostFindings))
		for i := range findings {
			p := problems[i]
			findings[i] = Finding{Problem: maps.Problem{Key: p.Key, Cause: p.Cause}, Blocking: true, At: placeOf(e, p.Key)}
		}
		return findings
	}
	if !sound.IsMap() {
		rules = rules.For(sound)
	}
	s := newChecker(rules, sound)
	if !sound.IsMap() {
		s.checkRoom()
		s.checkOpening(rules)
		s.checkStory(rules)
		s.checkScores()
		s.checkWays()
		s.checkDemands()
	}
	s.checkDoorways()
	s.checkRepeats()
	return s.findings
}

// Playable returns an episode as its file would give it to a game, or the first
// thing that blocks it.
func Playable(rules gamecore.Ruleset, e *maps.Episode) (*maps.Episode, error) {
	sound, problems := vet(rules, e)
	switch {
	case len(problems) > 0:
		return nil, errors.New(problems[0].Cause)
	case sound.IsMap():
		return nil, errors.New("this is only a map: it has no sides to play")
	}
	return sound, nil
}

// vet takes an episode through its file, since only the reader judges the range
// of each value.
func vet(rules gamecore.Ruleset, e *maps.Episode) (*maps.Episode, []maps.Problem) {
	data, err := e.Encode()
	if err != nil {
		return nil, []maps.Problem{{Cause: err.Error()}}
	}
	file, err := maps.Parse("", data)
	if problems, ok := errors.AsType[maps.Problems](err); ok {
		return nil, problems
	}
	sound := file.Episode
	sound.Table.Picture = e.Table.Picture
	if sound.IsMap() {
		return sound, nil
	}
	if sound.Rules != rules.ID() {
		return nil, []maps.Problem{{Key: "rules", Cause: fmt.Sprintf("no ruleset is called %q", sound.Rules)}}
	}
	return sound, rules.Check(sound)
}

// placeOf finds the thing on the table that a key is about.
func placeOf(e *maps.Episode, key string) *physics.Point {
	var i, j int
	about := func(format string, indexes ...any) bool {
		_, err := fmt.Sscanf(key, format, indexes...)
		return err == nil
	}
	switch {
	case about("terrain[%d]", &i) && i < len(e.Terrain) && len(e.Terrain[i].Points) > 0:
		return new(physics.Polygon(e.Terrain[i].Points).Centre())
	case about("zone[%d]", &i) && i < len(e.Zones) && len(e.Zones[i].Points) > 0:
		return new(e.Zones[i].Points.Centre())
	case about("zone[%d]", &i) && i < len(e.Zones):
		return e.Zones[i].At
	case about("item[%d]", &i) && i < len(e.Items) && len(e.Items[i].HiddenIn) == 0:
		return new(e.Items[i].At)
	case about("switch[%d]", &i) && i < len(e.Switches):
		return new(e.Switches[i].At)
	case about("side[%d].post[%d]", &i, &j) && i < len(e.Sides) && j < len(e.Sides[i].Posts):
		return new(e.Sides[i].Posts[j].At)
	}
	return nil
}
