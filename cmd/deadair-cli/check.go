package main

import (
	"errors"
	"fmt"

	"deadair/maps"
)

type checkCommand struct {
	Files []string `arg:"" name:"file" help:"Episodes, maps, casts, saves, or the ids of built-in episodes."`
}

func (c *checkCommand) Run(out *console) error {
	var all maps.Problems
	for _, name := range c.Files {
		kind, err := check(name)
		if problems, ok := errors.AsType[maps.Problems](err); ok {
			all = append(all, problems...)
			continue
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

// check says what kind of file name is, or what is wrong with it.
func check(name string) (kind string, err error) {
	in, err := open(name)
	if cast, ok := errors.AsType[castGiven](err); ok {
		return "cast", checkCast(name, cast.data)
	}
	switch {
	case err != nil:
		return "", err
	case in.game != nil:
		return "save", nil
	case in.Episode.Rules != "":
		_, err = in.rules()
	}
	if err == nil {
		err = in.checkPicture()
	}
	if in.Episode.IsMap() {
		return "map", err
	}
	return "episode", err
}
