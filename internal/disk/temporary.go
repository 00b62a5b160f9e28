package disk

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"
)

// A write goes to a temporary file that is named for its process, so that one
// which a kill has left behind can be told from one that is still being written.
const (
	temporaryPrefix = ".deadair-"
	temporarySuffix = ".tmp"
	temporaryName   = temporaryPrefix + "%d-%x" + temporarySuffix
	// No write takes as long as this, whoever has its process's number now.
	longestWrite = time.Hour
)

// swept holds the folders that this process has written in.
var swept sync.Map

func createTemporary(dir string) (*os.File, error) {
	if _, done := swept.LoadOrStore(dir, true); !done {
		Sweep(dir)
	}
	name := filepath.Join(dir, fmt.Sprintf(temporaryName, os.Getpid(), rand.Uint64()))
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// Sweep removes from a folder what killed writes have left there. A process's
// first write in a folder does so too. It is only tidying, so it reports nothing.
func Sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if abandoned(entry) {
			_ = Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

func abandoned(entry os.DirEntry) bool {
	if !strings.HasPrefix(entry.Name(), temporaryPrefix) || !strings.HasSuffix(entry.Name(), temporarySuffix) {
		return false
	}
	var pid int
	var serial uint64
	if _, err := fmt.Sscanf(entry.Name(), temporaryName, &pid, &serial); err == nil && !running(pid) {
		return true
	}
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > longestWrite
}

func running(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return false
	}
	defer func() { _ = process.Release() }()
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
