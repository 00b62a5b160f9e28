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

// scanResult is the player's own episodes, as read from disk.
type scanResult struct {
	own []*listing
	err error
}

// readFile opens one of the player's episodes, or says why it cannot be played.
func readFile(rulesets gamecore.Rulesets, entry store.Entry) *listing {
	file, err := maps.Open(entry.Path)
	if err != nil {
		item := &listing{episode: &maps.Episode{}, file: entry, err: err}
		if doc, err := store.OpenDocument(entry.Path); err == nil {
			item.episode = doc.Episode // for its title and its story
		} else {
			item.err = err
		}
		return item
	}
	found := prepare(rulesets, file.Episode)
	found.file = entry
	if found.err == nil {
		return found
	}
	found.layout = file.Episode.Layout()
	found.err = fmt.Errorf("%s: %w", entry.Path, found.err)
	if rules, err := rulesets.For(file.Episode); err == nil && !file.Episode.IsMap() {
		found.err = file.Locate(rules.Check(file.Episode))
	}
	return found
}

// OfferFile chooses the episode in a file, unless it cannot be played.
func (c *Catalogue) OfferFile(folder store.Folder, path string) error {
	whole, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	item := readFile(c.rulesets, store.Entry{Path: path})
	if item.err != nil {
		return item.err
	}
	item.file.Path = whole
	if info, err := os.Stat(whole); err == nil {
		item.file.Written = info.ModTime()
	}
	_ = folder.AddRecent(whole) // it is listed while it is selected, even if this fails
	c.own = slices.Insert(slices.DeleteFunc(c.own, func(old *listing) bool { return old.file.Path == whole }), 0, item)
	c.latest = item
	return nil
}

// refresh starts to read the player's episodes. One whose file has not changed
// is kept as it is, with its casts.
func (c *Catalogue) refresh(folder store.Folder, wake func()) {
	known := slices.Clone(c.own)
	rulesets := c.rulesets
	c.scan = task.Go(wake, func() scanResult {
		entries, err := folder.ListEpisodes()
		own := make([]*listing, len(entries))
		for i, entry := range entries {
			at := slices.IndexFunc(known, func(item *listing) bool {
				return item.err == nil && item.file.Path == entry.Path && item.file.Written.Equal(entry.Written)
			})
			if at >= 0 {
				own[i] = known[at]
			} else {
				own[i] = readFile(rulesets, entry)
			}
		}
		return scanResult{own, err}
	})
}

// collectScan lists the player's episodes once they have been read.
func (sc *Scene) collectScan() {
	c := sc.catalogue
	found, ok := c.scan.Result()
	if !ok {
		return
	}
	c.own, c.scan = found.own, nil
	if found.err != nil {
		sc.app.NotifyError("Your episodes could not be listed", found.err)
	}
	switch at := slices.IndexFunc(c.own, func(item *listing) bool { return item.file.Path == sc.file.Path }); {
	case at >= 0:
		sc.choose(c.own[at])
	case sc.file.Path != "":
		c.own = slices.Insert(c.own, 0, sc.listing)
	}
	sc.revealed = nil
}

// edit opens the chosen episode in the editor, or a copy of it if it has no file.
func (sc *Scene) edit() {
	doc := store.Document{Episode: sc.episode, Source: sc.source}
	if sc.file.Path != "" {
		var err error
		if doc, err = store.OpenDocument(sc.file.Path); err != nil {
			sc.app.NotifyError("Mend the file in a text editor first", err)
			return
		}
	}
	sc.app.Open.Editor(doc)
}
