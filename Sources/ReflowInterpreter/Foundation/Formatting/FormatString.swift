/// A text with specifiers such as `%@`, `%.2f` and `%2$lld`, as `String(format:)` and translations have them.
package struct FormatString {
    package struct Specifier {
        /// Which argument it stands for, from 0. There may be no such argument.
        package let argument: Int
        /// The flags, width and precision.
        let options: Substring
        let conversion: Character
    }

    private let text: String

    package init(_ text: String) { self.text = text }

    /// The text with each specifier replaced by what `convert` makes of it.
    package func filled(by convert: (Specifier) throws -> String) rethrows -> String {
        var result: String = ""
        var rest: Substring = text[...]
        var next: Int = 0
        while let percent = rest.firstIndex(of: "%") {
            result += rest[..<percent]
            rest = rest[percent...].dropFirst()
            var options: Substring = rest.prefix { "0123456789$.+-# '".contains($0) }
            rest = rest.dropFirst(options.count).drop { "lhqzLt".contains($0) }
            guard let conversion = rest.popFirst() else { break }
            if conversion == "%" {
                result.append("%")
                continue
            }
            var argument: Int = next
            if let dollar = options.firstIndex(of: "$") {
                argument = max(0, Int(options[..<dollar]) ?? 1) - 1
                options = options[dollar...].dropFirst()
            } else {
                next += 1
            }
            result += try convert(Specifier(argument: argument, options: options, conversion: conversion))
        }
        return result + rest
    }
}
