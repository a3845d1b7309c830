import ReflowLayout
import Synchronization

/// The faces in a project's font files, which are read when a font is first asked for by name.
final class AppFonts: Sendable {
    private let faces: Mutex<[Typeface]?> = Mutex(nil)

    fileprivate func family(named name: String, in project: Project) -> FontFamily? {
        let all = faces.withLock { faces in
            if faces == nil { faces = project.resources.fontFiles.flatMap(Typeface.faces) }
            return faces ?? []
        }
        return FontFamily(named: name, among: all)
    }
}

extension Runtime {
    func fontFamily(named name: String) -> FontFamily? { store.fonts.family(named: name, in: project) }
}
