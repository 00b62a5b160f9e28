package sound

import "golang.org/x/sys/windows"

var waveOutGetNumDevs = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

// hasDevice counts the outputs. With none, oto would report no error, and play to nothing for good.
func hasDevice() bool {
	if waveOutGetNumDevs.Find() != nil {
		return false
	}
	count, _, _ := waveOutGetNumDevs.Call()
	return uint32(count) > 0
}
