package main

import (
	"errors"
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/checks"
	"deadair/maps"
	"deadair/maps/bundle"
)

type checkCommand struct {
	Files []string `arg:"" name:"file" help:"Episodes, maps, seasons, zips, casts, saves, or the ids of built-in episodes and seasons."`
}

func (c *checkCommand) Run(out *console) error {
	var all maps.Problems
	for _, name := range c.Files {
		kind, warnings, err := check(name)
		if problems, ok := errors.AsType[maps.Problems](err); ok {
			all = append(all, problems...)
			continue
		}
		for _, w := range warnings {
			w.Cause = "warning: " + w.Cause
			out.warn(w.Error())
		}
		if err == nil && !out.json {
			err = out.say(fmt.Sprintf("%s: a valid %s", name, kind))
		}
		if err != nil {
			return err
		}
	}
	if all != nil {
		return all
	}
	return nil
}

// check says what kind of file name is and what might spoil a game of it, or
// else what is wrong with it.
func check(name string) (kind string, warnings maps.Problems, err error) {
	if isCollection(name) {
		return checkCollection(name)
	}
	in, err := open(name)
	if cast, ok := errors.AsType[castGiven](err); ok {
		return "cast", nil, checkCast(name, cast.data)
	}
	switch {
	case err != nil:
		return "", nil, err
	case in.game != nil:
		return "save", nil, nil
	}
	return checkEpisode(in)
}

func checkCollection(name string) (kind string, warnings maps.Problems, err error) {
	b, err := openCollection(name)
	if err != nil {
		return "", nil, err
	}
	episodes := b.Episodes
	for _, f := range b.Seasons {
		episodes = append(episodes, f.Episodes...)
	}
	for _, f := range episodes {
		rules, err := rulesIfAny(input{File: f})
		if err != nil {
			return "", nil, err
		}
		warnings = append(warnings, survey(rules, f)...)
	}
	if bundle.Is(name) {
		return "zip", warnings, nil
	}
	return "season", warnings, nil
}

func checkEpisode(in input) (kind string, warnings maps.Problems, err error) {
	rules, err := rulesIfAny(in)
	if err != nil {
		return "", nil, err
	}
	if err := in.checkPicture(); err != nil {
		return "", nil, err
	}
	kind = "episode"
	if in.Episode.IsMap() {
		kind = "map"
	}
	return kind, survey(rules, in.File), nil
}

// rulesIfAny returns nil for a map that names no ruleset.
func rulesIfAny(in input) (gamecore.Ruleset, error) {
	if in.Episode.Rules == "" {
		return nil, nil
	}
	return in.rules()
}

// survey lists what might spoil a game of a sound episode.
func survey(rules gamecore.Ruleset, f *maps.File) maps.Problems {
	var warnings []maps.Problem
	for _, finding := range checks.Episode(rules, f.Episode) {
		warnings = append(warnings, finding.Problem)
	}
	return f.Locate(warnings)
}
