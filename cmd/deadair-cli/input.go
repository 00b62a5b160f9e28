package main

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/jsonfile"
	"deadair/maps"
	"deadair/maps/exchange"
)

const hugeSave = "the save is larger than the limit of 64 MB"

// input is what a name on the command line leads to: an episode or a map, and
// for a save, the game being played on it.
type input struct {
	*maps.File
	game *gamecore.Game
}

// castGiven is the error of opening a cast, which only check has a use for.
type castGiven struct {
	name string
	data []byte
}

func (c castGiven) Unwrap() error { return problem(c.name, "this is a cast, which has no table") }
func (c castGiven) Error() string { return c.Unwrap().Error() }

// open reads a built-in episode or any of the game's files, which it tells
// apart by their contents. Its error is, or wraps, a [maps.Problems].
func open(name string) (input, error) {
	if !slices.Contains(maps.BuiltinIDs(), maps.ID(name)) {
		data, isSave, err := read(name)
		if err != nil && isSave {
			return input{}, err
		}
		if err == nil {
			in, err := decode(name, data, isSave)
			if err != nil && exchange.Readable(data) {
				err = problem(name, "this is another program's map; make one of ours from it with deadair-cli import")
			}
			return in, err
		}
	}
	// This also says why a file could not be read.
	file, err := maps.Open(name)
	return input{File: file}, err
}

// read returns a file's contents, or enough of them to show that it is too large.
func read(path string) (data []byte, isSave bool, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, false, err
	}
	r := bufio.NewReader(file)
	start, _ := r.Peek(r.Size()) // a short file is no fault, and ReadAll meets any other
	isSave = jsonfile.IsObject(start)
	limit := int64(maps.MaxFileSize)
	if isSave {
		limit = gamecore.MaxSaveSize
	}
	if info, err := file.Stat(); err == nil && isSave && info.Size() > limit {
		return nil, true, errors.Join(problem(path, hugeSave), file.Close())
	}
	data, err = io.ReadAll(io.LimitReader(r, limit+1))
	return data, isSave, errors.Join(err, file.Close())
}

func decode(name string, data []byte, isSave bool) (input, error) {
	if !isSave {
		if maps.IsCast(data) {
			return input{}, castGiven{name, data}
		}
		file, err := maps.ParseFile(name, data)
		return input{File: file}, err
	}
	if len(data) > gamecore.MaxSaveSize {
		return input{}, problem(name, hugeSave)
	}
	game, err := gamecore.LoadIn(rulesets.All(), data, filepath.Dir(name))
	if p, ok := errors.AsType[maps.Problem](err); ok {
		p.File = name
		return input{}, maps.Problems{p}
	}
	if inner, ok := errors.AsType[maps.Problems](err); ok {
		err = inner[0] // one problem, one line
	}
	if err != nil {
		return input{}, problem(name, err.Error())
	}
	return input{&maps.File{Name: name, Episode: game.Setup().Episode}, game}, nil
}

// problem blames a file as a whole.
func problem(name, cause string) error { return maps.Problems{{File: name, Line: 1, Cause: cause}} }

// rules returns the ruleset that the file names, once it has accepted the episode.
func (in input) rules() (gamecore.Ruleset, error) {
	rules, problems := findRules(in.Episode.Rules)
	if rules != nil && !in.Episode.IsMap() {
		rules = rules.For(in.Episode)
		problems = rules.Check(in.Episode)
	}
	if len(problems) > 0 {
		return nil, in.Locate(problems)
	}
	return rules, nil
}

// checkPicture refuses a damaged ground, which the painters would pass over without a word.
func (in input) checkPicture() error {
	if problems := in.Episode.CheckPicture(); problems != nil {
		return in.Locate(problems)
	}
	return nil
}

// sources lists the files that the input was read from.
func (in input) sources() []string {
	if p := in.Episode.Table.Picture; p != nil {
		return []string{in.Name, filepath.Join(filepath.Dir(in.Name), p.Name())}
	}
	return []string{in.Name}
}
