import CICU
import Foundation
import Synchronization

/// The languages that a table or a bundle has.
final class Languages: Sendable {
    let available: [String]
    private let served: Mutex<[String: [String]]> = Mutex([:])

    init(_ names: [String]) { available = Set(names).subtracting(["Base"]).sorted() }

    /// Those that serve a locale, best first: `zh_TW` reads `zh-Hant`, and `en_AU` reads `en-GB`, then `en`.
    func serving(_ locale: String) -> [String] {
        served.withLock { served in
            let languages = served[locale] ?? match(locale)
            served[locale] = languages
            return languages
        }
    }

    private func match(_ locale: String) -> [String] {
        guard !available.isEmpty else { return [] }
        let names = available.map { strdup($0) }
        defer { for name in names { free(name) } }
        var chosen = [UnsafePointer<CChar>?](repeating: nil, count: 8)
        let wanted = locale.prefix { $0 != "@" }.replacingOccurrences(of: "_", with: "-")
        let count = icu_localizations(
            wanted, names.map { UnsafePointer($0) }, Int32(names.count), &chosen, Int32(chosen.count))
        return chosen.prefix(Int(max(count, 0))).compactMap { $0.map { String(cString: $0) } }
    }
}
