package disk

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// Windows will not replace a file while another program, such as a virus scanner, has it open.
func TestARenameThatIsRefusedForAMomentIsRetried(t *testing.T) {
	dir := t.TempDir()
	save, other := filepath.Join(dir, "save"), filepath.Join(dir, "other")
	for name, replace := range map[string]func() error{
		"Write":   func() error { return Write(save, nil) },
		"WriteIn": func() error { return WriteIn(dir, "save", nil) },
		"Rename":  func() error { return Rename(other, save) },
	} {
		for _, path := range []string{save, other} {
			if err := Write(path, nil); err != nil {
				t.Fatal(err)
			}
		}
		scanner, err := os.Open(save)
		if err != nil {
			t.Fatal(err)
		}
		if os.Rename(other, save) == nil {
			t.Fatal("an open file was replaced, so this proves nothing")
		}
		time.AfterFunc(200*time.Millisecond, func() { _ = scanner.Close() })
		if err := replace(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
