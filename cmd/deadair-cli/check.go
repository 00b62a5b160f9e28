package main

import (
	"errors"
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/checks"
	"deadair/maps"
)

type checkCommand struct {
	Files []string `arg:"" name:"file" help:"Episodes, maps, casts, saves, or the ids of built-in episodes."`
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
	in, err := open(name)
	if cast, ok := errors.AsType[castGiven](err); ok {
		return "cast", nil, checkCast(name, cast.data)
	}
	var rules gamecore.Ruleset
	switch {
	case err != nil:
		return "", nil, err
	case in.game != nil:
		return "save", nil, nil
	case in.Episode.Rules != "":
		if rules, err = in.rules(); err != nil {
			return "", nil, err
		}
	}
	if problems := in.Episode.CheckPicture(); problems != nil {
		return "", nil, in.Locate(problems)
	}
	for _, f := range checks.Episode(rules, in.Episode) {
		warnings = append(warnings, f.Problem)
	}
	kind = "episode"
	if in.Episode.IsMap() {
		kind = "map"
	}
	return kind, in.Locate(warnings), nil
}
