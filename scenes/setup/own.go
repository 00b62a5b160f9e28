package setup

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/task"
	"deadair/scenes/internal/store"
)

// reading is the player's own episodes, as they were found.
type reading struct {
	own []*feature
	err error
}

// readFile opens one of the player's episodes, or says why it cannot be played.
func readFile(rulesets gamecore.Rulesets, entry store.Entry) *feature {
	file, err := maps.Open(entry.Path)
	if err != nil {
		ft := &feature{episode: &maps.Episode{}, file: entry, fault: err}
		if doc, err := store.OpenDocument(entry.Path); err == nil {
			ft.episode = doc.Episode // for its title and its story
		} else {
			ft.fault = err
		}
		return ft
	}
	ft := prepare(rulesets, file.Episode)
	ft.file = entry
	if ft.fault == nil {
		return ft
	}
	ft.layout = file.Episode.Layout()
	ft.fault = fmt.Errorf("%s: %w", entry.Path, ft.fault)
	if rules, err := rulesets.For(file.Episode); err == nil && !file.Episode.IsMap() {
		ft.fault = file.Locate(rules.Check(file.Episode))
	}
	return ft
}

// OfferFile chooses the episode in a file, unless it cannot be played.
func (p *Programme) OfferFile(folder store.Folder, path string) error {
	whole, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	ft := readFile(p.rulesets, store.Entry{Path: path})
	if ft.fault != nil {
		return ft.fault
	}
	ft.file.Path = whole
	if info, err := os.Stat(whole); err == nil {
		ft.file.Written = info.ModTime()
	}
	_ = folder.Remember(whole) // it is listed for as long as it is chosen, even so
	p.own = slices.Insert(slices.DeleteFunc(p.own, func(old *feature) bool { return old.file.Path == whole }), 0, ft)
	p.latest = ft
	return nil
}

// refresh starts to read the player's episodes. One whose file has not changed
// is kept as it is, with its casts.
func (p *Programme) refresh(folder store.Folder, wake func()) {
	known := slices.Clone(p.own)
	rulesets := p.rulesets
	p.reading = task.Go(wake, func() reading {
		entries, err := folder.ListEpisodes()
		own := make([]*feature, len(entries))
		for i, entry := range entries {
			at := slices.IndexFunc(known, func(ft *feature) bool {
				return ft.fault == nil && ft.file.Path == entry.Path && ft.file.Written.Equal(entry.Written)
			})
			if at >= 0 {
				own[i] = known[at]
			} else {
				own[i] = readFile(rulesets, entry)
			}
		}
		return reading{own, err}
	})
}

// takeReading lists the player's episodes once they have been read.
func (sc *Scene) takeReading() {
	p := sc.programme
	found, ok := p.reading.Result()
	if !ok {
		return
	}
	p.own, p.reading = found.own, nil
	if found.err != nil {
		sc.stage.Fail("Your episodes could not be listed", found.err)
	}
	switch at := slices.IndexFunc(p.own, func(ft *feature) bool { return ft.file.Path == sc.file.Path }); {
	case at >= 0:
		sc.choose(p.own[at])
	case sc.file.Path != "":
		p.own = slices.Insert(p.own, 0, sc.feature)
	}
	sc.revealed = nil
}

// edit opens the chosen episode in the editor, or a copy of it if it has no file.
func (sc *Scene) edit() {
	doc := store.Document{Episode: sc.episode, Source: sc.source}
	if sc.file.Path != "" {
		var err error
		if doc, err = store.OpenDocument(sc.file.Path); err != nil {
			sc.stage.Fail("Mend the file in a text editor first", err)
			return
		}
	}
	sc.stage.Open.Editor(doc)
}
