package seasoneditor

import (
	"cmp"
	"errors"
	"path/filepath"

	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/maps/bundle"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

func (sc *Scene) adopt(doc *store.SeasonDocument, s *maps.Season) {
	sc.doc = doc
	sc.history = draft.NewHistory(s)
	sc.tried = 0
	sc.meter.stop()
	sc.show("")
}

// create starts a new file with a season.
func (sc *Scene) create(s *maps.Season) {
	sc.adopt(sc.app.Folder.NewSeasonDocument(s.Title), s)
	sc.history.MarkUnsaved()
}

func (sc *Scene) open(path string) {
	sc.dialogs.InBackground("Opening…", "The season cannot be opened", func() (func(), error) {
		doc, file, err := store.OpenSeasonDocument(path)
		if err != nil {
			return nil, err
		}
		problems := file.Load(maps.Folder(filepath.Dir(path)))
		return func() {
			sc.adopt(doc, file.Season)
			if len(problems) > len(file.Season.Check()) {
				sc.dialogs.Report("Some episodes cannot be read", problems.Error(), "The season is open without them.")
			}
		}, nil
	})
}

// save writes each new revision once.
func (sc *Scene) save() {
	if sc.history.Dirty() && sc.history.Revision() != sc.tried {
		sc.tried = sc.history.Revision()
		sc.whenSaved(func() {})
	}
}

// whenSaved calls then once the file has the season as it stands, or the author has given that up.
func (sc *Scene) whenSaved(then func()) {
	if !sc.history.Dirty() {
		then()
		return
	}
	sc.write(sc.doc.Save, then)
}

func (sc *Scene) write(to func(*maps.Season) error, then func()) {
	s := sc.history.Current()
	switch err := to(s); {
	case err == nil:
		sc.history.KeepSaved()
		then()
	case errors.Is(err, store.ErrChangedOnDisk):
		sc.dialogs.Ask("The file has changed", filepath.Base(sc.doc.Path)+" has been changed by something else since you opened it.",
			ui.Answer{Label: "Reload it", Then: func() { sc.open(sc.doc.Path) }},
			ui.Answer{Label: "Replace it", Then: func() { sc.write(sc.doc.Overwrite, then) }},
			ui.Answer{Label: "Cancel"})
	default:
		sc.dialogs.Ask("The season was not saved", err.Error()+". Your edits are still open, and no file has been harmed.",
			ui.Answer{Label: "Try again", Then: func() { sc.write(to, then) }},
			ui.Answer{Label: "Save a copy", Then: func() { sc.saveCopy(then) }},
			ui.Answer{Label: "Cancel"})
	}
}

// saveCopy goes on in a new file, among the player's own episodes.
func (sc *Scene) saveCopy(then func()) {
	sc.write(func(s *maps.Season) error { return sc.app.Folder.SaveSeasonCopy(sc.doc, s) }, then)
}

// whenSound calls then with the season as its file has it, or says what is wrong with that.
func (sc *Scene) whenSound(failure string, then func(*maps.Season)) {
	sc.whenSaved(func() {
		path, rulesets := sc.doc.Path, sc.app.Rulesets
		sc.dialogs.InBackground("Checking…", failure, func() (func(), error) {
			file, err := maps.OpenSeason(path)
			if err != nil {
				return nil, err
			}
			if problems := season.Check(rulesets, file); len(problems) > 0 {
				return nil, problems
			}
			return func() { then(file.Season) }, nil
		})
	})
}

func (sc *Scene) share() {
	source := sc.doc.Path
	request := browse.Request{
		Title: "Share the season", Verb: "Write it", Dir: filepath.Dir(source), Episodes: sc.app.Folder.Episodes(),
		Extensions: store.ZipFile.Extensions(), Stem: store.Entry{Path: source}.Name(),
	}
	sc.dialogs.Browse(request, func(path string) {
		sc.dialogs.Write(path, func() ([]byte, error) { return bundle.ZipFile(source) }, sc.app.Notify)
	})
}

func (sc *Scene) caption() string {
	state := "saved in "
	if sc.history.Dirty() {
		state = "not saved in "
	}
	return titleOf(sc.history.Current()) + " · " + state + filepath.Base(sc.doc.Path)
}

func titleOf(s *maps.Season) string { return cmp.Or(s.Title, "Untitled") }
