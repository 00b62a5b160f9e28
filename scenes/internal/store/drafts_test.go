package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"deadair/maps"
)

func drafting(t *testing.T, folder Folder, title string) *DraftSaver {
	d, doc := folder.DraftSaver(func() {}), CopyOf(maps.Builtin()[0])
	t.Cleanup(d.Discard)
	doc.Episode.Title = title
	d.Save(doc)
	return d
}

func left(t *testing.T, folder Folder) []Draft {
	t.Helper()
	drafts, err := folder.Drafts()
	if err != nil {
		t.Fatal(err)
	}
	return drafts
}

func TestTwoGamesKeepOutOfEachOthersDrafts(t *testing.T) {
	folder := Folder(t.TempDir())
	first, second := drafting(t, folder, "First"), drafting(t, folder, "Second")
	if err := errors.Join(first.Flush(), second.Flush()); err != nil || len(left(t, folder)) != 0 {
		t.Fatalf("%v; open work is on offer: %+v", err, left(t, folder))
	}
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}
	second.Discard()
	drafts := left(t, folder)
	if len(drafts) != 1 {
		t.Fatalf("the drafts are %+v", drafts)
	}
	if doc, err := second.Recover(drafts[0]); err != nil || doc.Episode.Title != "First" || !doc.Unsaved {
		t.Fatalf("recovered %+v, %v", doc, err)
	}
	if _, err := first.Recover(drafts[0]); err == nil || drafts[0].Delete() == nil {
		t.Error("work that one game has taken up is open to the other")
	}
	second.Discard()
	if files, _ := os.ReadDir(folder.drafts()); len(files) != 0 {
		t.Errorf("%v are left", files)
	}
}

func TestWorkReachesTheDiskUnasked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := Folder(t.TempDir())
		drafting(t, folder, "Unflushed")
		<-time.After(draftDelay) // on the test's own clock, so at once
		synctest.Wait()
		entries, err := list(folder.drafts(), extension)
		if len(entries) != 1 {
			t.Fatalf("the drafts are %v, %v", entries, err)
		}
		if doc, err := readDraft(entries[0].Path); err != nil || doc.Episode.Title != "Unflushed" {
			t.Errorf("the disk has %+v, %v", doc, err)
		}
	})
}

func TestADamagedDraftSaysSoAndStays(t *testing.T) {
	folder := Folder(t.TempDir())
	if err := Replace(filepath.Join(folder.drafts(), "torn.json"), []byte(`{"title": "To`)); err != nil {
		t.Fatal(err)
	}
	drafts := left(t, folder)
	if len(drafts) != 1 || drafts[0].Err == nil {
		t.Fatalf("the drafts are %+v", drafts)
	}
	if _, err := folder.DraftSaver(func() {}).Recover(drafts[0]); err == nil || len(left(t, folder)) != 1 {
		t.Errorf("recovering it gave %v", err)
	}
}
