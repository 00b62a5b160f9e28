//go:build !linux

package scenes

// watchUncovering has nothing to do, as Windows and macOS keep a covered window's picture.
func watchUncovering(func()) {}
