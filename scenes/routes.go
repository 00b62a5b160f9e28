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
	"deadair/scenes/between"
	"deadair/scenes/cast"
	"deadair/scenes/cmdline"
	"deadair/scenes/editor"
	"deadair/scenes/editor/seasoneditor"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
	"deadair/scenes/load"
	"deadair/scenes/primer"
	"deadair/scenes/replay"
	"deadair/scenes/results"
	"deadair/scenes/seasons"
	"deadair/scenes/settings"
	"deadair/scenes/setup"
	"deadair/scenes/title"
	"deadair/scenes/tutorial"
)

// open sets up the routes between scenes, and shows the scene that the command line asks for.
func open(a *app.App, args cmdline.Args) error {
	defaults := setup.Defaults{Mode: app.Mode(args.Mode), Seed: (*gamecore.Seed)(args.Seed)}
	catalogue := setup.NewCatalogue(a.Rulesets)
	a.Open = app.Routes{
		Title:     func() { a.Show(title.New(a)) },
		NewGame:   func() { a.Show(setup.New(a, catalogue, defaults)) },
		QuickGame: func() { a.Show(setup.Quick(a, catalogue, defaults)) },
		PlayAgain: func(last gamecore.Setup) { a.Show(setup.Like(a, catalogue, last)) },
		After:     func(last gamecore.Setup) (ui.Button, func()) { return setup.After(a, catalogue, last) },
		Cast:      func(l *lineup.Lineup, side gamecore.Side, back func()) { a.Show(cast.New(a, l, side, back)) },
		Load:      func(back func()) { a.Show(load.New(a, back)) },
		Battle:    func(g *gamecore.Game) { a.Show(battle.New(a, g).WithCoach(tutorial.Coach(a, g))) },
		Primer:    func(g *gamecore.Game, done func()) { a.Show(primer.New(a, g, done)) },
		Tutorial:  func() { tutorial.Start(a) },
		Results:   func(g *gamecore.Game) { a.Show(results.New(a, g)) },
		Seasons:   func() { a.Show(seasons.List(a)) },
		NewSeason: func(idOrPath string) { a.Show(seasons.Offer(a, idOrPath)) },
		Replay:    func(g *gamecore.Game, back func()) { a.Show(replay.New(a, g, back)) },
		Settings:  func(back func()) { a.Show(settings.New(a, back)) },
		Editor:    func(doc store.Document) { a.Show(editor.Open(a, doc)) },
		Season: func(id gamecore.SeasonID) {
			if err := between.Open(a, id); err != nil {
				a.NotifyError("The season cannot be opened", err)
			}
		},
		SeasonEditor: func(path string) { a.Show(seasoneditor.New(a, path)) },
		File: func(path string) {
			// An episode that cannot be played yet can still be worked on.
			if err := openFile(a, catalogue, path); err != nil && openInEditor(a, path) != nil {
				a.NotifyError("The file cannot be opened", err)
			}
		},
	}
	a.Open.PrepareSetup = func() { catalogue.Prepare(a) }
	a.Collect = func() { catalogue.Collect(a) }
	return begin(a, catalogue, defaults, args)
}

func begin(a *app.App, catalogue *setup.Catalogue, defaults setup.Defaults, args cmdline.Args) error {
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
		catalogue.Offer(entry.Episode)
		doc = store.CopyOf(entry)
	}
	switch {
	case args.Editor && args.File != "":
		return openInEditor(a, args.File)
	case args.Editor:
		a.Open.Editor(doc)
	case args.File != "" && store.KindOf(args.File) == store.SaveFile:
		return resume(a, args)
	case args.File != "" && store.KindOf(args.File) == store.CastFile:
		return castFileError(a, args.File)
	case args.Mode != "":
		if args.File != "" {
			if err := catalogue.OfferFile(a.Folder, args.File); err != nil {
				return err
			}
		}
		return setup.New(a, catalogue, defaults).Start()
	case slices.Contains(maps.BuiltinSeasonIDs(), maps.ID(args.File)):
		a.Open.NewSeason(args.File)
	case args.File != "":
		a.Open.Title() // a zip that is refused leaves this showing, with the cause
		return openFile(a, catalogue, args.File)
	case args.Episode != "":
		a.Open.NewGame()
	default:
		a.Open.Title()
	}
	return nil
}

// openFile resumes a save, sets up an episode or a season, installs a zip, and takes anything else to the editor.
func openFile(a *app.App, catalogue *setup.Catalogue, path string) error {
	switch store.KindOf(path) {
	case store.SaveFile:
		return resume(a, cmdline.Args{File: path})
	case store.CastFile:
		return castFileError(a, path)
	case store.SeasonFile:
		a.Open.NewSeason(path)
		return nil
	case store.ZipFile:
		if installed, ok := a.Install(path); ok {
			return openFile(a, catalogue, installed)
		}
		return nil
	case store.EpisodeFile:
		if file, err := maps.Open(path); err == nil && file.Episode.IsMap() {
			break
		}
		err := catalogue.OfferFile(a.Folder, path)
		if err == nil {
			a.Open.NewGame()
		}
		return err
	default:
	}
	return openInEditor(a, path)
}

func castFileError(a *app.App, path string) error {
	return fmt.Errorf("%s is a cast: put it in %s, and load it in the cast builder", path, a.Folder.Casts())
}

// openInEditor opens the editor on an episode, a map, a season, an import or a ground picture.
func openInEditor(a *app.App, path string) error {
	if kind := store.KindOf(path); kind == store.ImportFile || kind == store.PictureFile {
		if _, err := os.Stat(path); err != nil {
			return err
		}
		scene := editor.Open(a, store.Document{})
		scene.Receive(path)
		a.Show(scene)
		return nil
	}
	if store.KindOf(path) == store.SeasonFile {
		a.Open.SeasonEditor(path)
		return nil
	}
	doc, err := store.OpenDocument(path)
	if err == nil {
		a.Open.Editor(doc)
	}
	return err
}

func resume(a *app.App, args cmdline.Args) error {
	if args.Mode != "" || args.Seed != nil {
		return errors.New(args.File + " is a save, and keeps its own mode and seed")
	}
	g, err := store.Load(a.Rulesets, args.File)
	if err == nil {
		a.StartGame(g)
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
