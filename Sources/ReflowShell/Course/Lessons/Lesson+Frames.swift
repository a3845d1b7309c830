extension Lesson {
    static let frames: Lesson = Lesson(
        name: "frames",
        text: #"""
            # A frame is a view around a view
            #
            # `frame` never resizes what is inside it. It makes a new view, proposes its
            # own size to the child, and places whatever the child answers.
            swift
            VStack {
                Text("Fixed").frame(width: 260, height: 66).border(.red)
                Text("Up to 360").frame(maxWidth: 360, minHeight: 66).border(.green)
                Spacer()
            }
            end
            ask "At width 300, which frame changes?"
            width 300
            ask "At width 200, does the fixed frame shrink, or stick out?"
            width 200
            # `measure` gives the least, the ideal and the most that a view will take.
            measure Up to 360

            exercise
            # The banner was sized for one phone. Make it fill any window but for its
            # margins, and never grow past 500.
            swift
            struct ContentView: View {
                var body: some View {
                    VStack {
                        Text("Sale").frame(width: 370, height: 80).background(.pink)
                    }
                    .padding(16)
                }
            }
            end
            check "It fits every phone"
            across width 240...440
            expect no overflow
            check "It fills a narrow window"
            width 320
            expect width Sale 288
            check "It stops at 500"
            across width 540...1000
            expect width Sale 500
            hint "`width:` is a promise. `maxWidth:` is a limit."
            hint "One frame takes either exact lengths or limits, so write two: `.frame(maxWidth:)` and `.frame(height:)`."
            solution
            # A frame with a `maxWidth` grows to the offer, up to that limit.
            swift
            struct ContentView: View {
                var body: some View {
                    VStack {
                        Text("Sale").frame(maxWidth: 500).frame(height: 80).background(.pink)
                    }
                    .padding(16)
                }
            }
            end

            """#)
}
