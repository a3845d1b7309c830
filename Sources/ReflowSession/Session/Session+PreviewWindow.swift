import ReflowLayout
import ReflowViews

/// The device and orientation that a preview asks for. They last while it is on show.
extension Session {
    /// The environment for the root on show, if it asks for another. A window that the person chose stays.
    func previewEnvironment(_ report: inout Report) -> Environment? {
        let scene = state.stage.scene
        var wanted = environment
        guard wanted.split == .full else { return nil }
        if let name = scene.previewDevice, wanted.device == .standard {
            if let device = Device.model(named: name) {
                wanted.use(device, isLandscape: wanted.isLandscape)
            } else if let location = root?.location {
                let message = "previewDevice asks for \(name), which does not run iOS 26, so the device stays"
                report.warnings.append(
                    Warning(.invalidValue, message, at: location, advice: "`devices --all` lists them"))
            }
        }
        if scene.opensInLandscape, !wanted.isLandscape { wanted.rotate() }
        return wanted == environment ? nil : wanted
    }

    /// Goes back to the window from before a preview chose its own, unless the person has changed it since.
    mutating func leavePreviewWindow() {
        guard let (earlier, chosen) = state.previewWindow.take(), environment.placeName == chosen else { return }
        state.environment.use(earlier.device, isLandscape: earlier.isLandscape)
    }
}
