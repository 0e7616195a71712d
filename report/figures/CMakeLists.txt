target_sources(tsumego_report PRIVATE
  attempts.cpp
  captions.cpp
  fenced_study.cpp
  file_study.cpp
  study.cpp
)
