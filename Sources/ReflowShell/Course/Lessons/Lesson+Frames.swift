extension Lesson {
    static let frames: Lesson = Lesson(
        name: "frames",
        text: #"""
            # A frame is a view around a view
            #
            # `frame` makes a new view, and proposes its own size to the one inside. That
            # child still decides: a colour takes the offer, and a text what it needs.
            swift
            VStack {
                Text("Fixed").frame(width: 260, height: 66).border(.red)
                Text("Limit").frame(maxWidth: 360, minHeight: 66).border(.green)
                Spacer()
            }
            end
            ask "At width 300, how wide are the red frame and the green one?"
            # `width` is a promise, and `maxWidth` only a limit.
            answer 260 300
            width 300
            expect width Fixed 260
            expect width Limit 300
            ask "At width 200, what does the red frame do?"
            # Nothing shrinks or cuts a child that answers with more than it was offered.
            answer "sticks out|stick out|overflows|overflow" not "shrinks|shrink" "is cut|cut"
            width 200
            expect width Fixed 260
            # `measure` gives the least, the ideal and the most that a view will take.
            measure Limit

            exercise
            # The banner was sized for one phone. Keep it 80 tall, make it fill any window
            # but for its margins of 16, and never let it grow past 500.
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
            check "It fills a narrow window, but for its margins"
            across width 320 240 402 440 530
            match sizes
            expect no overflow
            check "It stops at 500"
            across width 540 700 1000
            match sizes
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

            pass "The padding is on the text"
            swift
            Text("Sale").frame(maxWidth: 500).frame(height: 80).background(.pink).padding(16)
            end
            pass "One frame has all the limits"
            replace "500).frame(height: 80)" "500, minHeight: 80, maxHeight: 80)"
            pass "The text lies on a colour"
            swift
            Color.pink.frame(height: 80).frame(maxWidth: 500).overlay { Text("Sale") }.padding(.horizontal)
            end
            fail "The colour comes before the frame"
            replace ".frame(maxWidth: 500).frame(height: 80).background(.pink)" ".background(.pink).frame(maxWidth: 500)"
            fail "No frame takes both maxWidth and height"
            replace "500).frame(height" "500, height"
            fail "The limit is an Int"
            replace "VStack {" "let limit = 500; VStack {"
            replace "maxWidth: 500" "maxWidth: limit"
            fail "It has no limit"
            replace 500 .infinity

            """#)
}
