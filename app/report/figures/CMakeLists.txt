target_sources(tsumego_report PRIVATE
  answer_key.cpp
  author.cpp
  captions.cpp
  examiner.cpp
  exercise.cpp
  file_study.cpp
  students_text.cpp
  study.cpp
  syllabus.cpp
)
