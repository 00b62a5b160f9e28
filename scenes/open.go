package scenes

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/battle"
	"deadair/scenes/cast"
	"deadair/scenes/credits"
	"deadair/scenes/editor"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/stage"
	"deadair/scenes/internal/store"
	"deadair/scenes/load"
	"deadair/scenes/preflight"
	"deadair/scenes/setup"
	"deadair/scenes/title"
)

// open joins the scenes together and shows the one that the command line asks for.
func open(s *stage.Stage, args preflight.Args) error {
	wish := setup.Wish{Mode: stage.Mode(args.Mode), Seed: (*gamecore.Seed)(args.Seed)}
	programme := setup.NewProgramme(s.Rulesets)
	s.Open = stage.Routes{
		Title:   func() { s.Show(title.New(s)) },
		NewGame: func() { s.Show(setup.New(s, programme, wish)) },
		Again:   func(last gamecore.Setup) { s.Show(setup.Like(s, programme, last)) },
		Cast:    func(l *lineup.Lineup, side gamecore.Side, back func()) { s.Show(cast.New(s, l, side, back)) },
		Load:    func(back func()) { s.Show(load.New(s, back)) },
		Battle:  func(g *gamecore.Game) { s.Show(battle.New(s, g)) },
		Credits: func(g *gamecore.Game) { s.Show(credits.New(s, g)) },
		Editor:  func(e *maps.Episode) { s.Show(editor.New(s, e)) },
	}
	var episode *maps.Episode
	var err error
	switch {
	case args.File != "" && isSave(args.File):
		return resume(s, args)
	case args.File != "" && isCast(args.File):
		return fmt.Errorf("%s is a cast: put it in %s, and load it in the cast builder", args.File, s.Folder.Casts())
	case args.File != "":
		episode, err = playable(s.Rulesets, args.File)
	case args.Episode != "":
		episode, err = builtin(maps.ID(args.Episode))
	}
	if err != nil {
		return err
	}
	if episode != nil {
		programme.Offer(episode)
	}
	switch {
	case args.Editor:
		s.Open.Editor(episode)
	case args.Mode != "":
		return setup.New(s, programme, wish).Start()
	case episode != nil:
		s.Open.NewGame()
	default:
		s.Open.Title()
	}
	return nil
}

// isSave tells a save, which is JSON, from an episode, which is TOML.
func isSave(path string) bool {
	data, err := os.ReadFile(path)
	return err == nil && bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("{"))
}

func isCast(path string) bool {
	data, err := os.ReadFile(path)
	return err == nil && maps.IsCast(data)
}

func resume(s *stage.Stage, args preflight.Args) error {
	if args.Mode != "" || args.Seed != nil {
		return errors.New(args.File + " is a save, and keeps its own mode and seed")
	}
	g, err := store.Load(s.Rulesets, args.File)
	if err == nil {
		s.Start(g)
	}
	return err
}

func builtin(id maps.ID) (*maps.Episode, error) {
	var ids []maps.ID
	for _, entry := range maps.Builtin() {
		if entry.ID == id {
			return entry.Episode, nil
		}
		ids = append(ids, entry.ID)
	}
	slices.Sort(ids)
	return nil, fmt.Errorf("no built-in episode is called %q; there are %q", id, ids)
}

// playable opens an episode file, and checks it against its rules.
func playable(rulesets gamecore.Rulesets, path string) (*maps.Episode, error) {
	file, err := maps.Open(path)
	if err != nil {
		return nil, err
	}
	if file.Episode.IsMap() {
		return nil, errors.New(path + " is only a map: it has no sides to play")
	}
	rules, err := rulesets.Find(file.Episode.Rules)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if problems := rules.Check(file.Episode); len(problems) > 0 {
		return nil, file.Locate(problems)
	}
	return file.Episode, nil
}
