package scenes

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/battle"
	"deadair/scenes/cast"
	"deadair/scenes/editor"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/store"
	"deadair/scenes/load"
	"deadair/scenes/preflight"
	"deadair/scenes/replay"
	"deadair/scenes/results"
	"deadair/scenes/seasons"
	"deadair/scenes/settings"
	"deadair/scenes/setup"
	"deadair/scenes/title"
	"deadair/scenes/tutorial"
)

// open joins the scenes together and shows the one that the command line asks for.
func open(s *app.Stage, args preflight.Args) error {
	wish := setup.Wish{Mode: app.Mode(args.Mode), Seed: (*gamecore.Seed)(args.Seed)}
	programme := setup.NewProgramme(s.Rulesets)
	s.Open = app.Routes{
		Title:     func() { s.Show(title.New(s)) },
		NewGame:   func() { s.Show(setup.New(s, programme, wish)) },
		QuickGame: func() { s.Show(setup.Quick(s, programme, wish)) },
		Again:     func(last gamecore.Setup) { s.Show(setup.Like(s, programme, last)) },
		Cast:      func(l *lineup.Lineup, side gamecore.Side, back func()) { s.Show(cast.New(s, l, side, back)) },
		Load:      func(back func()) { s.Show(load.New(s, back)) },
		Battle:    func(g *gamecore.Game) { s.Show(battle.New(s, g).Coached(tutorial.Director(s, g))) },
		Pilot:     func() { tutorial.Start(s) },
		Credits:   func(g *gamecore.Game) { s.Show(results.New(s, g)) },
		Season:    func(at gamecore.SeasonID) { s.Show(seasons.New(s, at)) },
		Replay:    func(g *gamecore.Game, back func()) { s.Show(replay.New(s, g, back)) },
		Settings:  func(back func()) { s.Show(settings.New(s, back)) },
		Editor:    func(doc store.Document) { s.Show(editor.Open(s, doc)) },
		File: func(path string) {
			// An episode that cannot be played yet can still be worked on.
			if err := openFile(s, programme, path); err != nil && edit(s, path) != nil {
				s.Fail("The file cannot be opened", err)
			}
		},
	}
	return begin(s, programme, wish, args)
}

func begin(s *app.Stage, programme *setup.Programme, wish setup.Wish, args preflight.Args) error {
	// As for deadair-cli, FILE may be the id of a built-in episode.
	if _, err := builtin(maps.ID(strings.ToLower(args.File))); err == nil {
		args.File, args.Episode = "", strings.ToLower(args.File)
	}
	var doc store.Document
	if args.Episode != "" {
		entry, err := builtin(maps.ID(args.Episode))
		if err != nil {
			return err
		}
		programme.Offer(entry.Episode)
		doc = store.CopyOf(entry)
	}
	switch {
	case args.Editor && args.File != "":
		return edit(s, args.File)
	case args.Editor:
		s.Open.Editor(doc)
	case args.File != "" && store.KindOf(args.File) == store.SaveFile:
		return resume(s, args)
	case args.File != "" && store.KindOf(args.File) == store.CastFile:
		return misplacedCast(s, args.File)
	case args.Mode != "":
		if args.File != "" {
			if err := programme.OfferFile(s.Folder, args.File); err != nil {
				return err
			}
		}
		return setup.New(s, programme, wish).Start()
	case args.File != "":
		return openFile(s, programme, args.File)
	case args.Episode != "":
		s.Open.NewGame()
	default:
		s.Open.Title()
	}
	return nil
}

// openFile resumes a save, sets up an episode, and takes anything else to the editor.
func openFile(s *app.Stage, programme *setup.Programme, path string) error {
	switch store.KindOf(path) {
	case store.SaveFile:
		return resume(s, preflight.Args{File: path})
	case store.CastFile:
		return misplacedCast(s, path)
	case store.EpisodeFile:
		if file, err := maps.Open(path); err == nil && file.Episode.IsMap() {
			break
		}
		err := programme.OfferFile(s.Folder, path)
		if err == nil {
			s.Open.NewGame()
		}
		return err
	default:
	}
	return edit(s, path)
}

func misplacedCast(s *app.Stage, path string) error {
	return fmt.Errorf("%s is a cast: put it in %s, and load it in the cast builder", path, s.Folder.Casts())
}

// edit opens the editor on an episode, a map, an import or a ground picture.
func edit(s *app.Stage, path string) error {
	if kind := store.KindOf(path); kind == store.ImportFile || kind == store.PictureFile {
		if _, err := os.Stat(path); err != nil {
			return err
		}
		scene := editor.Open(s, store.Document{})
		scene.Receive(path)
		s.Show(scene)
		return nil
	}
	doc, err := store.OpenDocument(path)
	if err == nil {
		s.Open.Editor(doc)
	}
	return err
}

func resume(s *app.Stage, args preflight.Args) error {
	if args.Mode != "" || args.Seed != nil {
		return errors.New(args.File + " is a save, and keeps its own mode and seed")
	}
	g, err := store.Load(s.Rulesets, args.File)
	if err == nil {
		s.Start(g)
	}
	return err
}

func builtin(id maps.ID) (maps.Entry, error) {
	var ids []maps.ID
	for _, entry := range maps.Builtin() {
		if entry.ID == id {
			return entry, nil
		}
		ids = append(ids, entry.ID)
	}
	slices.Sort(ids)
	return maps.Entry{}, fmt.Errorf("no built-in episode is called %q; there are %q", id, ids)
}
