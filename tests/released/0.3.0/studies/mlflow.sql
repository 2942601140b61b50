BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('a8f7c2d654e9');
CREATE TABLE "assessments" (
	assessment_id VARCHAR(50) NOT NULL, 
	trace_id VARCHAR(50) NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	assessment_type VARCHAR(20) NOT NULL, 
	value TEXT NOT NULL, 
	error TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	source_type VARCHAR(50) NOT NULL, 
	source_id VARCHAR(250), 
	run_id VARCHAR(32), 
	span_id VARCHAR(50), 
	rationale TEXT, 
	overrides VARCHAR(50), 
	valid BOOLEAN NOT NULL, 
	assessment_metadata TEXT, 
	experiment_id INTEGER, 
	trace_timestamp_ms BIGINT, 
	aggregate_value FLOAT, 
	is_numeric_value BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT assessments_pk PRIMARY KEY (assessment_id), 
	CONSTRAINT fk_assessments_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE budget_policies (
	budget_policy_id VARCHAR(36) NOT NULL, 
	budget_unit VARCHAR(32) NOT NULL, 
	budget_amount FLOAT NOT NULL, 
	duration_unit VARCHAR(32) NOT NULL, 
	duration_value INTEGER NOT NULL, 
	target_scope VARCHAR(32) NOT NULL, 
	budget_action VARCHAR(32) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, target_value VARCHAR(255), 
	CONSTRAINT budget_policies_pk PRIMARY KEY (budget_policy_id)
);
CREATE TABLE "datasets" (
	dataset_uuid VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	digest VARCHAR(36) NOT NULL, 
	dataset_source_type VARCHAR(36) NOT NULL, 
	dataset_source TEXT NOT NULL, 
	dataset_schema TEXT, 
	dataset_profile TEXT, 
	CONSTRAINT dataset_pk PRIMARY KEY (experiment_id, name, digest), 
	CONSTRAINT fk_datasets_experiment_id_experiments FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_bindings (
	endpoint_id VARCHAR(36) NOT NULL, 
	resource_type VARCHAR(50) NOT NULL, 
	resource_id VARCHAR(255) NOT NULL, 
	created_at BIGINT NOT NULL, 
	created_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), display_name VARCHAR(255), 
	CONSTRAINT endpoint_bindings_pk PRIMARY KEY (endpoint_id, resource_type, resource_id), 
	CONSTRAINT fk_endpoint_bindings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_model_mappings (
	mapping_id VARCHAR(36) NOT NULL, 
	endpoint_id VARCHAR(36) NOT NULL, 
	model_definition_id VARCHAR(36) NOT NULL, 
	weight FLOAT NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, linkage_type VARCHAR(64) DEFAULT 'PRIMARY' NOT NULL, fallback_order INTEGER, 
	CONSTRAINT endpoint_model_mappings_pk PRIMARY KEY (mapping_id), 
	CONSTRAINT fk_endpoint_model_mappings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_endpoint_model_mappings_model_definition_id FOREIGN KEY(model_definition_id) REFERENCES model_definitions (model_definition_id)
);
CREATE TABLE endpoint_tags (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	endpoint_id VARCHAR(36) NOT NULL, 
	CONSTRAINT endpoint_tag_pk PRIMARY KEY ("key", endpoint_id), 
	CONSTRAINT fk_endpoint_tags_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE "endpoints" (
	endpoint_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	routing_strategy VARCHAR(64), 
	fallback_config_json TEXT, 
	experiment_id INTEGER, 
	usage_tracking BOOLEAN DEFAULT '0' NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, exclude_content BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT endpoints_pk PRIMARY KEY (endpoint_id), 
	CONSTRAINT fk_endpoints_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE SET NULL, 
	CONSTRAINT uq_endpoints_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE entity_associations (
	association_id VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, 
	created_time BIGINT, 
	CONSTRAINT entity_associations_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE "evaluation_dataset_records" (
	dataset_record_id VARCHAR(36) NOT NULL, 
	dataset_id VARCHAR(36) NOT NULL, 
	inputs JSON NOT NULL, 
	expectations JSON, 
	tags JSON, 
	source JSON, 
	source_id VARCHAR(36), 
	source_type VARCHAR(255), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	input_hash VARCHAR(64) NOT NULL, outputs JSON, 
	CONSTRAINT evaluation_dataset_records_pk PRIMARY KEY (dataset_record_id), 
	CONSTRAINT fk_evaluation_dataset_records_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE, 
	CONSTRAINT unique_dataset_input UNIQUE (dataset_id, input_hash)
);
CREATE TABLE evaluation_dataset_tags (
	dataset_id VARCHAR(36) NOT NULL, 
	"key" VARCHAR(255) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT evaluation_dataset_tags_pk PRIMARY KEY (dataset_id, "key"), 
	CONSTRAINT fk_evaluation_dataset_tags_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE
);
CREATE TABLE "evaluation_datasets" (
	dataset_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	schema TEXT, 
	profile TEXT, 
	digest VARCHAR(64), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT evaluation_datasets_pk PRIMARY KEY (dataset_id)
);
CREATE TABLE "experiment_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	experiment_id INTEGER NOT NULL, 
	CONSTRAINT experiment_tag_pk PRIMARY KEY ("key", experiment_id), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',1);
INSERT INTO "experiment_tags" VALUES('pacexp.artifacts','file:///lab/outputs/artifacts',1);
CREATE TABLE "experiments" (
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	artifact_location VARCHAR(256), 
	lifecycle_stage VARCHAR(32), 
	creation_time BIGINT, 
	last_update_time BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT experiment_pk PRIMARY KEY (experiment_id), 
	CONSTRAINT experiments_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT uq_experiments_workspace_name UNIQUE (workspace, name)
);
INSERT INTO "experiments" VALUES(0,'Default','file:///lab/outputs/artifacts/0','active',1798759353784,1798759353784,'default');
INSERT INTO "experiments" VALUES(1,'pacexp','file:///lab/outputs/artifacts','active',1798759353833,1798759353833,'default');
CREATE TABLE guardrail_configs (
	endpoint_id VARCHAR(36) NOT NULL, 
	guardrail_id VARCHAR(36) NOT NULL, 
	execution_order INTEGER, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrail_configs_pk PRIMARY KEY (endpoint_id, guardrail_id), 
	CONSTRAINT fk_guardrail_configs_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_guardrail_configs_guardrail_id FOREIGN KEY(guardrail_id) REFERENCES guardrails (guardrail_id) ON DELETE CASCADE
);
CREATE TABLE guardrails (
	guardrail_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	stage VARCHAR(32) NOT NULL, 
	action VARCHAR(32) NOT NULL, 
	action_endpoint_id VARCHAR(36), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrails_pk PRIMARY KEY (guardrail_id), 
	CONSTRAINT fk_guardrails_scorer_version FOREIGN KEY(scorer_id, scorer_version) REFERENCES scorer_versions (scorer_id, scorer_version), 
	CONSTRAINT fk_guardrails_action_endpoint_id FOREIGN KEY(action_endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE SET NULL
);
CREATE TABLE input_tags (
	input_uuid VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	value VARCHAR(500) NOT NULL, 
	CONSTRAINT input_tags_pk PRIMARY KEY (input_uuid, name)
);
CREATE TABLE inputs (
	input_uuid VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, step BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT inputs_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE issue_categories (
	issue_id VARCHAR(36) NOT NULL, 
	category_hash VARCHAR(64) NOT NULL, 
	category TEXT NOT NULL, 
	CONSTRAINT issue_categories_pk PRIMARY KEY (issue_id, category_hash), 
	CONSTRAINT fk_issue_categories_issue_id FOREIGN KEY(issue_id) REFERENCES issues (issue_id) ON DELETE CASCADE
);
CREATE TABLE issues (
	issue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	description TEXT NOT NULL, 
	status VARCHAR(50) NOT NULL, 
	severity VARCHAR(50), 
	root_causes TEXT, 
	source_run_id VARCHAR(32), 
	categories TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	created_by VARCHAR(255), last_seen_timestamp BIGINT, last_updated_by VARCHAR(255), metadata TEXT, 
	CONSTRAINT issues_pk PRIMARY KEY (issue_id), 
	CONSTRAINT fk_issues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT fk_issues_source_run_id FOREIGN KEY(source_run_id) REFERENCES runs (run_uuid) ON DELETE SET NULL
);
CREATE TABLE job_locks (
	lock_key VARCHAR(255) NOT NULL, 
	job_id VARCHAR(36) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	CONSTRAINT job_locks_pk PRIMARY KEY (lock_key), 
	CONSTRAINT fk_job_locks_job_id FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE
);
CREATE TABLE "jobs" (
	id VARCHAR(36) NOT NULL, 
	creation_time BIGINT NOT NULL, 
	job_name VARCHAR(500) NOT NULL, 
	params TEXT NOT NULL, 
	timeout FLOAT, 
	status INTEGER NOT NULL, 
	result TEXT, 
	retry_count INTEGER NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, status_details JSON, creator VARCHAR(255), executor_backend VARCHAR(255), lease_expires_at BIGINT, status_message TEXT, progress JSON, progress_updated_at BIGINT, token_hash VARCHAR(64), scoped_permissions JSON, next_attempt_at BIGINT, 
	CONSTRAINT jobs_pk PRIMARY KEY (id)
);
CREATE TABLE label_schemas (
	schema_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	type VARCHAR(16) NOT NULL, 
	instruction TEXT, 
	enable_comment BOOLEAN DEFAULT '0' NOT NULL, 
	input_type VARCHAR(32) NOT NULL, 
	input_config TEXT NOT NULL, 
	created_by VARCHAR(255), 
	created_time BIGINT NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	is_default BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT label_schemas_pk PRIMARY KEY (schema_id), 
	CONSTRAINT fk_label_schemas_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_label_schemas_exp_name UNIQUE (experiment_id, name)
);
CREATE TABLE "latest_metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT, 
	step BIGINT NOT NULL, 
	is_nan BOOLEAN NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT latest_metric_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('score_mean',42.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('score_median',42.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('score_std',1.69705627484771390811e+01,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('score_ci_high',2.49732206336485859318e+02,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('score_min',30.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('score_max',54.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',3.42750000000000042479e-03,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.222842,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('seconds',9.49805998970987275242e-04,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',95412224.0,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('compile_seconds',3.13006470169057138264e-02,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('wall_seconds',9.49805998970987275242e-04,1798759352079,0,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('game.score',54.0,1798759351573,1,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798759351573,1,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798759351573,1,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.00177,1798759351573,1,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798759351573,1,0,'e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('score_mean',46.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('score_median',46.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('score_std',1.13137084989847611635e+01,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1.84488137557657239538e+02,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('score_min',38.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('score_max',54.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.002274,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.126849,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('seconds',6.94205000399961136281e-04,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.5,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',95428608.0,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('compile_seconds',1.8552269993961090222e-03,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('wall_seconds',6.94205000399961136281e-04,1798759352081,0,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('game.score',54.0,1798759351628,1,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798759351628,1,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798759351628,1,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.00141,1798759351628,1,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798759351628,1,0,'656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('score_mean',16.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('score_median',16.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('score_std',1.41421356237309514547e+00,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('score_ci_low',3.29379526382529519423e+00,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('score_ci_high',3.33110171947071549421e+01,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('score_min',15.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('score_max',17.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0012115,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.029734,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('seconds',5.0369100063107907772e-04,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.5,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',95428608.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('compile_seconds',0.0,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('wall_seconds',5.0369100063107907772e-04,1798759352083,0,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('game.score',17.0,1798759351654,1,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798759351654,1,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798759351654,1,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001122,1798759351654,1,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('game.deaths',1.0,1798759351654,1,0,'71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('score_mean',17.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('score_median',17.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('score_std',2.82842712474619029094e+00,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('score_ci_high',5.16220343894143098842e+01,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('score_min',15.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('score_max',19.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0011625,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.024257,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('seconds',4.9763300012273248285e-04,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',95428608.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('compile_seconds',0.0,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('wall_seconds',4.9763300012273248285e-04,1798759352084,0,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('game.score',19.0,1798759351662,1,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798759351662,1,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798759351662,1,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001178,1798759351662,1,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798759351662,1,0,'7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('score_mean',46.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('score_median',46.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('score_std',1.13137084989847611635e+01,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1.84488137557657239538e+02,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('score_min',38.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('score_max',54.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.002274,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.126849,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('seconds',6.94205000399961136281e-04,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.5,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',95428608.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('compile_seconds',1.8552269993961090222e-03,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('wall_seconds',6.94205000399961136281e-04,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('jobs',4.0,1798759352215,0,0,'d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('score_mean',17.0,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('score_median',17.0,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('score_std',1.41421356237309514547e+00,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('score_ci_low',4.29379526382529519423e+00,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('score_ci_high',3.43110171947071549434e+01,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('score_min',16.0,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('score_max',18.0,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.00265,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.145297,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('seconds',8.12792002761852927505e-04,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.5,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',90611712.0,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('compile_seconds',3.34350489902135450392e-02,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('wall_seconds',8.12792002761852927505e-04,1798759355226,0,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('game.score',16.0,1798759354693,1,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798759354693,1,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798759354693,1,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001494,1798759354693,1,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798759354693,1,0,'2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('score_mean',16.5,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('score_median',16.5,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('score_std',1.2020815280171307293e+01,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1.63643646155010827674e+02,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('score_min',8.0,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('score_max',25.0,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',1.41400000000000010923e-03,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.031477,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('seconds',0.000569279000046663,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.5,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',90611712.0,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('compile_seconds',0.0,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('wall_seconds',0.000569279000046663,1798759355227,0,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('game.score',25.0,1798759354747,1,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798759354747,1,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798759354747,1,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001371,1798759354747,1,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798759354747,1,0,'0840ffd3232340559973e4f709498bb9');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('score_mean',15.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('score_median',15.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('score_std',7.07106781186547550532e+00,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1.01555085973535767611e+02,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('score_min',10.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('score_max',20.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.001834,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.056173,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('seconds',6.04140999712399207055e-04,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('deaths_mean',1.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',90644480.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('compile_seconds',0.0,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('wall_seconds',6.04140999712399207055e-04,1798759355251,0,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('game.score',20.0,1798759355238,1,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798759355238,1,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798759355238,1,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.002294,1798759355238,1,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('game.deaths',1.0,1798759355238,1,0,'a2184355b82b483f81539e37f151326b');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('score_mean',19.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('score_median',19.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('score_std',5.65685424949238058189e+00,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('score_ci_high',8.82440687788286197684e+01,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('score_min',15.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('score_max',23.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',1.31950000000000014326e-03,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.024386,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('seconds',0.000509550000060699,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('deaths_mean',1.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',90648576.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('compile_seconds',0.0,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('wall_seconds',0.000509550000060699,1798759355256,0,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('game.score',23.0,1798759355244,1,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798759355244,1,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798759355244,1,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001296,1798759355244,1,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('game.deaths',1.0,1798759355244,1,0,'338ce86962f141aa99eea60aac135d7d');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('score_mean',15.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('score_median',15.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('score_std',7.07106781186547550532e+00,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1.01555085973535767611e+02,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('score_min',10.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('score_max',20.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.001834,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.056173,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('seconds',6.04140999712399207055e-04,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('deaths_mean',1.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',90644480.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('compile_seconds',0.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('wall_seconds',6.04140999712399207055e-04,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('gain_mean',-4.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('gain_ci_low',-1.85032047199922473623e+01,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('gain_ci_high',1.15140172108896123861e+01,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('default_score_mean',19.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('jobs',4.0,1798759355381,0,0,'f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('score_mean',29.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('score_median',29.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('score_std',5.65685424949238058189e+00,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('score_ci_high',9.82440687788286197684e+01,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('score_min',25.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('score_max',33.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0023655,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.110344,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('seconds',8.14474999060621485114e-04,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('deaths_mean',1.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',90181632.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('rank',1.0,1798759359249,0,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('game.score',25.0,1798759359046,1,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798759359046,1,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798759359046,1,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001513,1798759359046,1,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('game.deaths',1.0,1798759359046,1,0,'e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('score_mean',56.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('score_median',56.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('score_std',0.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('score_ci_low',56.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('score_ci_high',56.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('score_min',56.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('score_max',56.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0341235,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('move_ms_max',1.088043,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('seconds',4.58532899938290938735e-03,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',90603520.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('rank',1.0,1798759359250,0,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('game.score',56.0,1798759359045,1,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798759359045,1,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798759359045,1,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.014614,1798759359045,1,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798759359045,1,0,'6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "latest_metrics" VALUES('entries_ranked',2.0,1798759359638,0,0,'639438d763a048f88208d43529369892');
INSERT INTO "latest_metrics" VALUES('entries_failed',0.0,1798759359638,0,0,'639438d763a048f88208d43529369892');
INSERT INTO "latest_metrics" VALUES('games',4.0,1798759359638,0,0,'639438d763a048f88208d43529369892');
INSERT INTO "latest_metrics" VALUES('games_saved',0.0,1798759359638,0,0,'639438d763a048f88208d43529369892');
INSERT INTO "latest_metrics" VALUES('score_mean',56.0,1798759359638,0,0,'639438d763a048f88208d43529369892');
INSERT INTO "latest_metrics" VALUES('score_ci_low',56.0,1798759359638,0,0,'639438d763a048f88208d43529369892');
INSERT INTO "latest_metrics" VALUES('score_ci_high',56.0,1798759359638,0,0,'639438d763a048f88208d43529369892');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759359638,0,0,'639438d763a048f88208d43529369892');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759359638,0,0,'639438d763a048f88208d43529369892');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759359638,0,0,'639438d763a048f88208d43529369892');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798759359638,0,0,'639438d763a048f88208d43529369892');
CREATE TABLE logged_model_metrics (
	model_id VARCHAR(36) NOT NULL, 
	metric_name VARCHAR(500) NOT NULL, 
	metric_timestamp_ms BIGINT NOT NULL, 
	metric_step BIGINT NOT NULL, 
	metric_value FLOAT, 
	experiment_id INTEGER NOT NULL, 
	run_id VARCHAR(32) NOT NULL, 
	dataset_uuid VARCHAR(36), 
	dataset_name VARCHAR(500), 
	dataset_digest VARCHAR(36), 
	CONSTRAINT logged_model_metrics_pk PRIMARY KEY (model_id, metric_name, metric_timestamp_ms, metric_step, run_id), 
	CONSTRAINT fk_logged_model_metrics_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_metrics_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE, 
	CONSTRAINT fk_logged_model_metrics_run_id FOREIGN KEY(run_id) REFERENCES runs (run_uuid) ON DELETE CASCADE
);
CREATE TABLE logged_model_params (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	param_key VARCHAR(255) NOT NULL, 
	param_value TEXT NOT NULL, 
	CONSTRAINT logged_model_params_pk PRIMARY KEY (model_id, param_key), 
	CONSTRAINT fk_logged_model_params_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_params_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_model_tags (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	tag_key VARCHAR(255) NOT NULL, 
	tag_value TEXT NOT NULL, 
	CONSTRAINT logged_model_tags_pk PRIMARY KEY (model_id, tag_key), 
	CONSTRAINT fk_logged_model_tags_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_tags_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_models (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	artifact_location VARCHAR(1000) NOT NULL, 
	creation_timestamp_ms BIGINT NOT NULL, 
	last_updated_timestamp_ms BIGINT NOT NULL, 
	status INTEGER NOT NULL, 
	lifecycle_stage VARCHAR(32), 
	model_type VARCHAR(500), 
	source_run_id VARCHAR(32), 
	status_message VARCHAR(1000), 
	CONSTRAINT logged_models_pk PRIMARY KEY (model_id), 
	CONSTRAINT logged_models_lifecycle_stage_check CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT fk_logged_models_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE mcp_access_endpoints (
	id VARCHAR(36) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	server_name VARCHAR(256) NOT NULL, 
	server_version VARCHAR(128), 
	server_alias VARCHAR(256), 
	url VARCHAR(2048) NOT NULL, 
	transport_type VARCHAR(32) DEFAULT 'streamable-http' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_access_endpoints_pk PRIMARY KEY (id), 
	CONSTRAINT mcp_access_endpoints_server_fkey FOREIGN KEY(workspace, server_name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	CONSTRAINT mcp_server_aliases_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT mcp_server_aliases_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_tags_pk PRIMARY KEY (workspace, name, "key"), 
	CONSTRAINT mcp_server_tags_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_version_tags_pk PRIMARY KEY (workspace, name, version, "key"), 
	CONSTRAINT mcp_server_version_tags_version_fkey FOREIGN KEY(workspace, name, version) REFERENCES mcp_server_versions (workspace, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	version_major INTEGER NOT NULL, 
	version_minor INTEGER NOT NULL, 
	version_patch INTEGER NOT NULL, 
	version_prerelease_sort_key VARCHAR(512) NOT NULL, 
	server_json JSON NOT NULL, 
	status VARCHAR(20) DEFAULT 'draft' NOT NULL, 
	tools JSON, 
	source VARCHAR(512), 
	connect_options JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_server_versions_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT mcp_server_versions_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_servers (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	display_name VARCHAR(256), 
	description TEXT, 
	icons JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_servers_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE "metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	step BIGINT DEFAULT '0' NOT NULL, 
	is_nan BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT metric_pk PRIMARY KEY ("key", timestamp, step, run_uuid, value, is_nan), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "metrics" VALUES('games',2.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('score_mean',42.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('score_median',42.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('score_std',1.69705627484771390811e+01,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',2.49732206336485859318e+02,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('score_min',30.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('score_max',54.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',3.42750000000000042479e-03,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.222842,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('seconds',9.49805998970987275242e-04,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',95412224.0,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',3.13006470169057138264e-02,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',9.49805998970987275242e-04,1798759352079,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('game.score',30.0,1798759351573,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759351573,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759351573,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.005085,1798759351573,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759351573,'e8c1d3c7f85d45f3958f440786f7b272',0,0);
INSERT INTO "metrics" VALUES('game.score',54.0,1798759351573,'e8c1d3c7f85d45f3958f440786f7b272',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759351573,'e8c1d3c7f85d45f3958f440786f7b272',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759351573,'e8c1d3c7f85d45f3958f440786f7b272',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.00177,1798759351573,'e8c1d3c7f85d45f3958f440786f7b272',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759351573,'e8c1d3c7f85d45f3958f440786f7b272',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('score_mean',46.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('score_median',46.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('score_std',1.13137084989847611635e+01,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1.84488137557657239538e+02,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('score_min',38.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('score_max',54.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.002274,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.126849,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('seconds',6.94205000399961136281e-04,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.5,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',95428608.0,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',1.8552269993961090222e-03,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',6.94205000399961136281e-04,1798759352081,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('game.score',38.0,1798759351628,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759351628,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759351628,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.003138,1798759351628,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798759351628,'656ce8a57a844f37901decc18d2c3e1d',0,0);
INSERT INTO "metrics" VALUES('game.score',54.0,1798759351628,'656ce8a57a844f37901decc18d2c3e1d',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759351628,'656ce8a57a844f37901decc18d2c3e1d',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759351628,'656ce8a57a844f37901decc18d2c3e1d',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.00141,1798759351628,'656ce8a57a844f37901decc18d2c3e1d',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759351628,'656ce8a57a844f37901decc18d2c3e1d',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('score_mean',16.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('score_median',16.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('score_std',1.41421356237309514547e+00,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',3.29379526382529519423e+00,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',3.33110171947071549421e+01,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('score_min',15.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('score_max',17.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0012115,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.029734,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('seconds',5.0369100063107907772e-04,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.5,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',95428608.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',0.0,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',5.0369100063107907772e-04,1798759352083,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('game.score',15.0,1798759351654,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759351654,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759351654,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001301,1798759351654,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759351654,'71aabf33915d41a0b4972ec89cb2c6f9',0,0);
INSERT INTO "metrics" VALUES('game.score',17.0,1798759351654,'71aabf33915d41a0b4972ec89cb2c6f9',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759351654,'71aabf33915d41a0b4972ec89cb2c6f9',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759351654,'71aabf33915d41a0b4972ec89cb2c6f9',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001122,1798759351654,'71aabf33915d41a0b4972ec89cb2c6f9',1,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798759351654,'71aabf33915d41a0b4972ec89cb2c6f9',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('score_mean',17.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('score_median',17.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('score_std',2.82842712474619029094e+00,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',5.16220343894143098842e+01,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('score_min',15.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('score_max',19.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0011625,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.024257,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('seconds',4.9763300012273248285e-04,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',95428608.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',0.0,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',4.9763300012273248285e-04,1798759352084,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('game.score',15.0,1798759351662,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759351662,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759351662,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001147,1798759351662,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759351662,'7e27872789714b9880087ec3b3dbaa1d',0,0);
INSERT INTO "metrics" VALUES('game.score',19.0,1798759351662,'7e27872789714b9880087ec3b3dbaa1d',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759351662,'7e27872789714b9880087ec3b3dbaa1d',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759351662,'7e27872789714b9880087ec3b3dbaa1d',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001178,1798759351662,'7e27872789714b9880087ec3b3dbaa1d',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759351662,'7e27872789714b9880087ec3b3dbaa1d',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('score_mean',46.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('score_median',46.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('score_std',1.13137084989847611635e+01,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1.84488137557657239538e+02,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('score_min',38.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('score_max',54.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.002274,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.126849,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('seconds',6.94205000399961136281e-04,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.5,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',95428608.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',1.8552269993961090222e-03,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',6.94205000399961136281e-04,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('jobs',4.0,1798759352215,'d2282eda6ca547f09779d81c0293aac6',0,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('score_mean',17.0,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('score_median',17.0,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('score_std',1.41421356237309514547e+00,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',4.29379526382529519423e+00,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',3.43110171947071549434e+01,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('score_min',16.0,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('score_max',18.0,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.00265,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.145297,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('seconds',8.12792002761852927505e-04,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.5,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',90611712.0,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',3.34350489902135450392e-02,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',8.12792002761852927505e-04,1798759355226,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('game.score',18.0,1798759354693,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759354693,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759354693,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.003806,1798759354693,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798759354693,'2051f9b5d2504f528d26c0c823d57b54',0,0);
INSERT INTO "metrics" VALUES('game.score',16.0,1798759354693,'2051f9b5d2504f528d26c0c823d57b54',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759354693,'2051f9b5d2504f528d26c0c823d57b54',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759354693,'2051f9b5d2504f528d26c0c823d57b54',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001494,1798759354693,'2051f9b5d2504f528d26c0c823d57b54',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759354693,'2051f9b5d2504f528d26c0c823d57b54',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('score_mean',16.5,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('score_median',16.5,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('score_std',1.2020815280171307293e+01,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1.63643646155010827674e+02,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('score_min',8.0,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('score_max',25.0,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',1.41400000000000010923e-03,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.031477,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('seconds',0.000569279000046663,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.5,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',90611712.0,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',0.0,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',0.000569279000046663,1798759355227,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('game.score',8.0,1798759354747,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759354747,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759354747,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001457,1798759354747,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798759354747,'0840ffd3232340559973e4f709498bb9',0,0);
INSERT INTO "metrics" VALUES('game.score',25.0,1798759354747,'0840ffd3232340559973e4f709498bb9',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759354747,'0840ffd3232340559973e4f709498bb9',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759354747,'0840ffd3232340559973e4f709498bb9',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001371,1798759354747,'0840ffd3232340559973e4f709498bb9',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759354747,'0840ffd3232340559973e4f709498bb9',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('score_mean',15.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('score_median',15.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('score_std',7.07106781186547550532e+00,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1.01555085973535767611e+02,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('score_min',10.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('score_max',20.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.001834,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.056173,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('seconds',6.04140999712399207055e-04,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',1.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',90644480.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',0.0,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',6.04140999712399207055e-04,1798759355251,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('game.score',10.0,1798759355238,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759355238,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759355238,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001374,1798759355238,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798759355238,'a2184355b82b483f81539e37f151326b',0,0);
INSERT INTO "metrics" VALUES('game.score',20.0,1798759355238,'a2184355b82b483f81539e37f151326b',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759355238,'a2184355b82b483f81539e37f151326b',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759355238,'a2184355b82b483f81539e37f151326b',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.002294,1798759355238,'a2184355b82b483f81539e37f151326b',1,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798759355238,'a2184355b82b483f81539e37f151326b',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('score_mean',19.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('score_median',19.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('score_std',5.65685424949238058189e+00,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',8.82440687788286197684e+01,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('score_min',15.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('score_max',23.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',1.31950000000000014326e-03,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.024386,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('seconds',0.000509550000060699,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',1.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',90648576.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',0.0,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',0.000509550000060699,1798759355256,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('game.score',15.0,1798759355244,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759355244,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759355244,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001343,1798759355244,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798759355244,'338ce86962f141aa99eea60aac135d7d',0,0);
INSERT INTO "metrics" VALUES('game.score',23.0,1798759355244,'338ce86962f141aa99eea60aac135d7d',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759355244,'338ce86962f141aa99eea60aac135d7d',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759355244,'338ce86962f141aa99eea60aac135d7d',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001296,1798759355244,'338ce86962f141aa99eea60aac135d7d',1,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798759355244,'338ce86962f141aa99eea60aac135d7d',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('score_mean',15.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('score_median',15.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('score_std',7.07106781186547550532e+00,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1.01555085973535767611e+02,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('score_min',10.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('score_max',20.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.001834,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.056173,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('seconds',6.04140999712399207055e-04,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',1.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',90644480.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',0.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',6.04140999712399207055e-04,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('gain_mean',-4.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('gain_ci_low',-1.85032047199922473623e+01,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('gain_ci_high',1.15140172108896123861e+01,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('default_score_mean',19.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('jobs',4.0,1798759355381,'f7ad1ec274e7455e86f471de659b875b',0,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('score_mean',29.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('score_median',29.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('score_std',5.65685424949238058189e+00,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',9.82440687788286197684e+01,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('score_min',25.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('score_max',33.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0023655,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.110344,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('seconds',8.14474999060621485114e-04,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',1.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',90181632.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('rank',1.0,1798759359249,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('game.score',33.0,1798759359046,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759359046,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759359046,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.003218,1798759359046,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798759359046,'e6fd0921b582441ba6a532c407775d0f',0,0);
INSERT INTO "metrics" VALUES('game.score',25.0,1798759359046,'e6fd0921b582441ba6a532c407775d0f',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759359046,'e6fd0921b582441ba6a532c407775d0f',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759359046,'e6fd0921b582441ba6a532c407775d0f',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001513,1798759359046,'e6fd0921b582441ba6a532c407775d0f',1,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798759359046,'e6fd0921b582441ba6a532c407775d0f',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('score_mean',56.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('score_median',56.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('score_std',0.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',56.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',56.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('score_min',56.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('score_max',56.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0341235,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',1.088043,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('seconds',4.58532899938290938735e-03,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',90603520.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('rank',1.0,1798759359250,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('game.score',56.0,1798759359045,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759359045,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759359045,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.053633,1798759359045,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759359045,'6823d365bdc140b58b42dcf4cf99e9a4',0,0);
INSERT INTO "metrics" VALUES('game.score',56.0,1798759359045,'6823d365bdc140b58b42dcf4cf99e9a4',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759359045,'6823d365bdc140b58b42dcf4cf99e9a4',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798759359045,'6823d365bdc140b58b42dcf4cf99e9a4',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.014614,1798759359045,'6823d365bdc140b58b42dcf4cf99e9a4',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759359045,'6823d365bdc140b58b42dcf4cf99e9a4',1,0);
INSERT INTO "metrics" VALUES('entries_ranked',2.0,1798759359638,'639438d763a048f88208d43529369892',0,0);
INSERT INTO "metrics" VALUES('entries_failed',0.0,1798759359638,'639438d763a048f88208d43529369892',0,0);
INSERT INTO "metrics" VALUES('games',4.0,1798759359638,'639438d763a048f88208d43529369892',0,0);
INSERT INTO "metrics" VALUES('games_saved',0.0,1798759359638,'639438d763a048f88208d43529369892',0,0);
INSERT INTO "metrics" VALUES('score_mean',56.0,1798759359638,'639438d763a048f88208d43529369892',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',56.0,1798759359638,'639438d763a048f88208d43529369892',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',56.0,1798759359638,'639438d763a048f88208d43529369892',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759359638,'639438d763a048f88208d43529369892',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759359638,'639438d763a048f88208d43529369892',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759359638,'639438d763a048f88208d43529369892',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798759359638,'639438d763a048f88208d43529369892',0,0);
CREATE TABLE "model_definitions" (
	model_definition_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	secret_id VARCHAR(36), 
	provider VARCHAR(64) NOT NULL, 
	model_name VARCHAR(256) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_definitions_pk PRIMARY KEY (model_definition_id), 
	CONSTRAINT fk_model_definitions_secret_id FOREIGN KEY(secret_id) REFERENCES secrets (secret_id) ON DELETE SET NULL, 
	CONSTRAINT uq_model_definitions_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE "model_version_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_tag_pk PRIMARY KEY (workspace, "key", name, version), 
	CONSTRAINT fk_model_version_tags_model_versions FOREIGN KEY(workspace, name, version) REFERENCES model_versions (workspace, name, version) ON UPDATE CASCADE
);
CREATE TABLE "model_versions" (
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	user_id VARCHAR(256), 
	current_stage VARCHAR(20), 
	source VARCHAR(500), 
	run_id VARCHAR(32), 
	status VARCHAR(20), 
	status_message VARCHAR(500), 
	run_link VARCHAR(500), 
	storage_location VARCHAR(500), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT fk_model_versions_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE online_scoring_configs (
	online_scoring_config_id VARCHAR(36) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	sample_rate FLOAT NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	filter_string TEXT, 
	CONSTRAINT online_scoring_config_pk PRIMARY KEY (online_scoring_config_id), 
	CONSTRAINT fk_online_scoring_configs_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE, 
	CONSTRAINT fk_online_scoring_configs_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
CREATE TABLE "params" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000) NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT param_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "params" VALUES('agent','wanderer','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('engine','console','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('engine.max_ticks','60','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('engine.power_pills','True','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('engine.foresight','False','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('engine.lives','3','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('engine.start_level','1','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('engine.levels','0','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('engine.pill_points','1','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('engine.power_pill_points','0','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('engine.ghost_points','20','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('ghosts','course','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('maze','arcade1','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('heuristic','default','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('games','2','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('seed','0','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('agent.restless','0,1','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('engine.ghost_count','1,4','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('metric','score','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "params" VALUES('agent','wanderer','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('agent.restless','0.0','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('engine','console','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('engine.max_ticks','60','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('engine.ghost_count','1','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('engine.power_pills','True','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('engine.foresight','False','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('engine.lives','3','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('engine.start_level','1','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('engine.levels','0','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('engine.pill_points','1','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('engine.power_pill_points','0','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('engine.ghost_points','20','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('ghosts','course','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('maze','arcade1','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('heuristic','default','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('games','2','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('seed','0','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "params" VALUES('agent','wanderer','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('agent.restless','0.0','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('engine','console','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('engine.max_ticks','60','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('engine.ghost_count','4','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('engine.power_pills','True','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('engine.foresight','False','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('engine.lives','3','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('engine.start_level','1','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('engine.levels','0','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('engine.pill_points','1','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('engine.power_pill_points','0','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('engine.ghost_points','20','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('ghosts','course','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('maze','arcade1','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('heuristic','default','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('games','2','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('seed','0','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "params" VALUES('agent','wanderer','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('agent.restless','1.0','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('engine','console','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('engine.max_ticks','60','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('engine.ghost_count','1','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('engine.power_pills','True','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('engine.foresight','False','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('engine.lives','3','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('engine.start_level','1','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('engine.levels','0','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('engine.pill_points','1','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('engine.power_pill_points','0','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('engine.ghost_points','20','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('ghosts','course','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('maze','arcade1','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('heuristic','default','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('games','2','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('seed','0','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "params" VALUES('agent','wanderer','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('agent.restless','1.0','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('engine','console','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('engine.max_ticks','60','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('engine.ghost_count','4','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('engine.power_pills','True','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('engine.foresight','False','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('engine.lives','3','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('engine.start_level','1','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('engine.levels','0','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('engine.pill_points','1','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('engine.power_pill_points','0','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('engine.ghost_points','20','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('ghosts','course','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('maze','arcade1','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('heuristic','default','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('games','2','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('seed','0','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "params" VALUES('agent','wanderer','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('engine','console','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('engine.max_ticks','60','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('engine.ghost_count','4','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('engine.power_pills','True','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('engine.foresight','False','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('engine.lives','3','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('engine.start_level','1','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('engine.levels','0','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('engine.pill_points','1','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('engine.power_pill_points','0','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('engine.ghost_points','20','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('ghosts','course','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('maze','arcade1','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('heuristic','default','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('games','2','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('agent.restless','interval(0.0,1.0)','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('tune.trials','2','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('tune.check_games','2','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('metric','score','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('tune.batch','4','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('tune.seed','0','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('tune.check_seed','1000000','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('tune.preset','tuned','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('tune.prune','True','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "params" VALUES('agent','wanderer','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('agent.restless','0.5488','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('engine','console','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('engine.max_ticks','60','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('engine.ghost_count','4','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('engine.power_pills','True','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('engine.foresight','False','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('engine.lives','3','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('engine.start_level','1','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('engine.levels','0','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('engine.pill_points','1','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('engine.power_pill_points','0','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('engine.ghost_points','20','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('ghosts','course','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('maze','arcade1','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('heuristic','default','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('games','2','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('seed','0','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "params" VALUES('agent','wanderer','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('agent.restless','0.7152','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('engine','console','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('engine.max_ticks','60','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('engine.ghost_count','4','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('engine.power_pills','True','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('engine.foresight','False','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('engine.lives','3','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('engine.start_level','1','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('engine.levels','0','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('engine.pill_points','1','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('engine.power_pill_points','0','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('engine.ghost_points','20','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('ghosts','course','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('maze','arcade1','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('heuristic','default','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('games','2','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('seed','0','0840ffd3232340559973e4f709498bb9');
INSERT INTO "params" VALUES('agent','wanderer','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('agent.restless','0.5488','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('engine','console','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('engine.max_ticks','60','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('engine.ghost_count','4','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('engine.power_pills','True','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('engine.foresight','False','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('engine.lives','3','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('engine.start_level','1','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('engine.levels','0','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('engine.pill_points','1','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('engine.power_pill_points','0','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('engine.ghost_points','20','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('ghosts','course','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('maze','arcade1','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('heuristic','default','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('games','2','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('seed','1000000','a2184355b82b483f81539e37f151326b');
INSERT INTO "params" VALUES('agent','wanderer','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('agent.restless','0.5','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('engine','console','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('engine.max_ticks','60','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('engine.ghost_count','4','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('engine.power_pills','True','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('engine.foresight','False','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('engine.lives','3','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('engine.start_level','1','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('engine.levels','0','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('engine.pill_points','1','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('engine.power_pill_points','0','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('engine.ghost_points','20','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('ghosts','course','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('maze','arcade1','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('heuristic','default','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('games','2','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('seed','1000000','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "params" VALUES('engine','console','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('engine.max_ticks','60','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('engine.ghost_count','4','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('engine.power_pills','True','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('engine.foresight','False','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('engine.lives','3','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('engine.start_level','1','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('engine.levels','0','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('engine.pill_points','1','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('engine.power_pill_points','0','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('engine.ghost_points','20','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('ghosts','course','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('maze','arcade1','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('games','2','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('seed','0','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('tournament.max_games','400','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('tournament.alpha','0.05','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('tournament.import_seconds','30.0','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('tournament.move_seconds','10.0','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('tournament.game_seconds','2400.0','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('tournament.memory_mb','2000','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('tournament.output_mb','10.0','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('tournament.sandbox','True','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('agent','wanderer','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('agent.restless','0.5','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('engine','console','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('engine.max_ticks','60','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('engine.ghost_count','4','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('engine.power_pills','True','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('engine.foresight','False','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('engine.lives','3','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('engine.start_level','1','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('engine.levels','0','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('engine.pill_points','1','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('engine.power_pill_points','0','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('engine.ghost_points','20','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('ghosts','course','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('maze','arcade1','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('heuristic','default','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('games','2','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('seed','0','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "params" VALUES('agent','greedy','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('engine','console','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('engine.max_ticks','60','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('engine.ghost_count','4','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('engine.power_pills','True','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('engine.foresight','False','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('engine.lives','3','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('engine.start_level','1','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('engine.levels','0','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('engine.pill_points','1','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('engine.power_pill_points','0','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('engine.ghost_points','20','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('ghosts','course','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('maze','arcade1','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('heuristic','default','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('games','2','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('seed','0','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "params" VALUES('agent','greedy,wanderer','639438d763a048f88208d43529369892');
INSERT INTO "params" VALUES('heuristic','default','639438d763a048f88208d43529369892');
CREATE TABLE "registered_model_aliases" (
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_alias_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT fk_registered_model_aliases_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE "registered_model_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_tag_pk PRIMARY KEY (workspace, "key", name), 
	CONSTRAINT fk_registered_model_tags_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE "registered_models" (
	name VARCHAR(256) NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE review_queue_items (
	queue_id VARCHAR(36) NOT NULL, 
	item_type VARCHAR(16) NOT NULL, 
	item_id VARCHAR(50) NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	completed_by VARCHAR(250), 
	completed_time_ms BIGINT, 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	CONSTRAINT review_queue_items_pk PRIMARY KEY (queue_id, item_id), 
	CONSTRAINT fk_review_queue_items_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_label_schemas (
	queue_id VARCHAR(36) NOT NULL, 
	schema_id VARCHAR(36) NOT NULL, 
	CONSTRAINT review_queue_label_schemas_pk PRIMARY KEY (queue_id, schema_id), 
	CONSTRAINT fk_review_queue_label_schemas_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_users (
	queue_id VARCHAR(36) NOT NULL, 
	user_id VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queue_users_pk PRIMARY KEY (queue_id, user_id), 
	CONSTRAINT fk_review_queue_users_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queues (
	queue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	queue_type VARCHAR(16) NOT NULL, 
	created_by VARCHAR(255), 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	name_key VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queues_pk PRIMARY KEY (queue_id), 
	CONSTRAINT fk_review_queues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_review_queues_experiment_name_key UNIQUE (experiment_id, name_key)
);
CREATE TABLE "runs" (
	run_uuid VARCHAR(32) NOT NULL, 
	name VARCHAR(250), 
	source_type VARCHAR(20), 
	source_name VARCHAR(500), 
	entry_point_name VARCHAR(50), 
	user_id VARCHAR(256), 
	status VARCHAR(9), 
	start_time BIGINT, 
	end_time BIGINT, 
	source_version VARCHAR(50), 
	lifecycle_stage VARCHAR(20), 
	artifact_uri VARCHAR(200), 
	experiment_id INTEGER, deleted_time BIGINT, 
	CONSTRAINT run_pk PRIMARY KEY (run_uuid), 
	CONSTRAINT runs_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT source_type CHECK (source_type IN ('NOTEBOOK', 'JOB', 'LOCAL', 'UNKNOWN', 'PROJECT')), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CHECK (status IN ('SCHEDULED', 'FAILED', 'FINISHED', 'RUNNING', 'KILLED'))
);
INSERT INTO "runs" VALUES('d2282eda6ca547f09779d81c0293aac6','agent.restless=0,1 engine.ghost_count=1,4 agent=wanderer games=2 engine.max_ticks=60 (sweep)','UNKNOWN','','','unknown','FINISHED',1798759351566,1798759352215,'','active','file:///lab/outputs/artifacts/d2282eda6ca547f09779d81c0293aac6/artifacts',1,NULL);
INSERT INTO "runs" VALUES('e8c1d3c7f85d45f3958f440786f7b272','0 1 · agent.restless=0 engine.ghost_count=1','UNKNOWN','','','unknown','FINISHED',1798759351573,1798759352079,'','active','file:///lab/outputs/artifacts/e8c1d3c7f85d45f3958f440786f7b272/artifacts',1,NULL);
INSERT INTO "runs" VALUES('656ce8a57a844f37901decc18d2c3e1d','0 4 · agent.restless=0 engine.ghost_count=4','UNKNOWN','','','unknown','FINISHED',1798759351628,1798759352081,'','active','file:///lab/outputs/artifacts/656ce8a57a844f37901decc18d2c3e1d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('71aabf33915d41a0b4972ec89cb2c6f9','1 1 · agent.restless=1 engine.ghost_count=1','UNKNOWN','','','unknown','FINISHED',1798759351654,1798759352083,'','active','file:///lab/outputs/artifacts/71aabf33915d41a0b4972ec89cb2c6f9/artifacts',1,NULL);
INSERT INTO "runs" VALUES('7e27872789714b9880087ec3b3dbaa1d','1 4 · agent.restless=1 engine.ghost_count=4','UNKNOWN','','','unknown','FINISHED',1798759351662,1798759352084,'','active','file:///lab/outputs/artifacts/7e27872789714b9880087ec3b3dbaa1d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('f7ad1ec274e7455e86f471de659b875b','agent.restless=interval(0.0,1.0) agent=wanderer tune.trials=2 tune.check_games=2 games=2 engine.max_ticks=60 (tuning)','UNKNOWN','','','unknown','FINISHED',1798759354689,1798759355381,'','active','file:///lab/outputs/artifacts/f7ad1ec274e7455e86f471de659b875b/artifacts',1,NULL);
INSERT INTO "runs" VALUES('2051f9b5d2504f528d26c0c823d57b54','trial 0 · agent.restless=0.5488','UNKNOWN','','','unknown','FINISHED',1798759354693,1798759355226,'','active','file:///lab/outputs/artifacts/2051f9b5d2504f528d26c0c823d57b54/artifacts',1,NULL);
INSERT INTO "runs" VALUES('0840ffd3232340559973e4f709498bb9','trial 1 · agent.restless=0.7152','UNKNOWN','','','unknown','FINISHED',1798759354747,1798759355227,'','active','file:///lab/outputs/artifacts/0840ffd3232340559973e4f709498bb9/artifacts',1,NULL);
INSERT INTO "runs" VALUES('a2184355b82b483f81539e37f151326b','winner · agent.restless=0.5488','UNKNOWN','','','unknown','FINISHED',1798759355238,1798759355251,'','active','file:///lab/outputs/artifacts/a2184355b82b483f81539e37f151326b/artifacts',1,NULL);
INSERT INTO "runs" VALUES('338ce86962f141aa99eea60aac135d7d','default','UNKNOWN','','','unknown','FINISHED',1798759355244,1798759355256,'','active','file:///lab/outputs/artifacts/338ce86962f141aa99eea60aac135d7d/artifacts',1,NULL);
INSERT INTO "runs" VALUES('639438d763a048f88208d43529369892','tournament of 2 on console arcade1','UNKNOWN','','','unknown','FINISHED',1798759357184,1798759359638,'','active','file:///lab/outputs/artifacts/639438d763a048f88208d43529369892/artifacts',1,NULL);
INSERT INTO "runs" VALUES('e6fd0921b582441ba6a532c407775d0f','wanderer','UNKNOWN','','','unknown','FINISHED',1798759359046,1798759359249,'','active','file:///lab/outputs/artifacts/e6fd0921b582441ba6a532c407775d0f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('6823d365bdc140b58b42dcf4cf99e9a4','greedy','UNKNOWN','','','unknown','FINISHED',1798759359045,1798759359250,'','active','file:///lab/outputs/artifacts/6823d365bdc140b58b42dcf4cf99e9a4/artifacts',1,NULL);
CREATE TABLE scheduler_leases (
	lease_key VARCHAR(255) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	ttl_seconds INTEGER NOT NULL, 
	CONSTRAINT scheduler_leases_pk PRIMARY KEY (lease_key)
);
CREATE TABLE scorer_tags (
	scorer_id VARCHAR(36) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT scorer_tag_pk PRIMARY KEY (scorer_id, "key"), 
	CONSTRAINT fk_scorer_tags_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE
);
CREATE TABLE scorer_versions (
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	serialized_scorer TEXT NOT NULL, 
	creation_time BIGINT, 
	CONSTRAINT scorer_version_pk PRIMARY KEY (scorer_id, scorer_version), 
	CONSTRAINT fk_scorer_versions_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE
);
CREATE TABLE scorers (
	experiment_id INTEGER NOT NULL, 
	scorer_name VARCHAR(256) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	CONSTRAINT scorer_pk PRIMARY KEY (scorer_id), 
	CONSTRAINT fk_scorers_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE "secrets" (
	secret_id VARCHAR(36) NOT NULL, 
	secret_name VARCHAR(255) NOT NULL, 
	encrypted_value BLOB NOT NULL, 
	wrapped_dek BLOB NOT NULL, 
	kek_version INTEGER NOT NULL, 
	masked_value VARCHAR(500) NOT NULL, 
	provider VARCHAR(64), 
	auth_config TEXT, 
	description TEXT, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT secrets_pk PRIMARY KEY (secret_id), 
	CONSTRAINT uq_secrets_workspace_secret_name UNIQUE (workspace, secret_name)
);
CREATE TABLE skill_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT skill_aliases_pk PRIMARY KEY (workspace, organization, name, alias), 
	CONSTRAINT skill_aliases_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_tags_pk PRIMARY KEY (workspace, organization, name, "key"), 
	CONSTRAINT skill_tags_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_version_tags_pk PRIMARY KEY (workspace, organization, name, version, "key"), 
	CONSTRAINT skill_version_tags_version_fkey FOREIGN KEY(workspace, organization, name, version) REFERENCES skill_versions (workspace, organization, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	source_type VARCHAR(20), 
	source VARCHAR(2048), 
	ref VARCHAR(2048), 
	subpath VARCHAR(2048), 
	digest VARCHAR(64), 
	status VARCHAR(20) DEFAULT 'active' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skill_versions_pk PRIMARY KEY (workspace, organization, name, version), 
	CONSTRAINT skill_versions_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skills (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	description TEXT, 
	icons JSON, 
	search_text TEXT, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skills_pk PRIMARY KEY (workspace, organization, name)
);
CREATE TABLE span_metrics (
	trace_id VARCHAR(50) NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT span_metrics_pk PRIMARY KEY (trace_id, span_id, "key"), 
	CONSTRAINT fk_span_metrics_span FOREIGN KEY(trace_id, span_id) REFERENCES spans (trace_id, span_id) ON DELETE CASCADE
);
CREATE TABLE "spans" (
	trace_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	parent_span_id VARCHAR(50), 
	name TEXT, 
	type VARCHAR(500), 
	status VARCHAR(50) NOT NULL, 
	start_time_unix_nano BIGINT NOT NULL, 
	end_time_unix_nano BIGINT, 
	duration_ns BIGINT GENERATED ALWAYS AS (end_time_unix_nano - start_time_unix_nano) STORED, 
	content TEXT NOT NULL, 
	input_cost FLOAT, 
	output_cost FLOAT, 
	total_cost FLOAT, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	CONSTRAINT spans_pk PRIMARY KEY (trace_id, span_id), 
	CONSTRAINT fk_spans_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_spans_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE sql_assessment_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_assessment_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_span_cost_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_span_cost_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_metric_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	trace_status VARCHAR(50), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	p50_value FLOAT, 
	p90_value FLOAT, 
	p99_value FLOAT, 
	CONSTRAINT sql_trace_metric_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_rollup_rebuild_queue (
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	rollup_family VARCHAR(50) NOT NULL, 
	CONSTRAINT sql_trace_rollup_rebuild_queue_pk PRIMARY KEY (experiment_id, rollup_day, rollup_family)
);
CREATE TABLE "tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT tag_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "tags" VALUES('pacexp.id','1e34df3d20244d9fb3f20047210c1485','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('pacexp.kind','sweep','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('version.python','3.11.7','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('version.numba','0.68.1','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('pacexp.name','agent.restless=0,1 engine.ghost_count=1,4 agent=wanderer games=2 engine.max_ticks=60 (sweep)','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('mlflow.runName','agent.restless=0,1 engine.ghost_count=1,4 agent=wanderer games=2 engine.max_ticks=60 (sweep)','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [report](#/experiments/1/runs/d2282eda6ca547f09779d81c0293aac6/artifacts/report.html?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Answer:** agent.restless=0.0 engine.ghost_count=4 scored the most points, but 2 games are too few to tell.
**The figures here** are those of its leading job, agent.restless=0 engine.ghost_count=4. Mean score 46 (over many games, probably 0 to 184). Games won: 0%. Games cut off: 2. Memory: under 1 MB.

**Played:** a sweep of agent=wanderer, engine=console, maze=arcade1, agent.restless=0,1, engine.ghost_count=1,4, engine.max_ticks=60, 2 games on seeds from 0.

**Further findings:**

- All 8 games were cut off at tick 60; only the play until then counts.
- They differ in engine.ghost_count, so some play an easier game.
- agent.restless=0 scored 27.5 more points a game than agent.restless=1, but 2 games are too few to tell.

**To repeat it:**

`` pacexp agent=wanderer agent.restless=0,1 engine.ghost_count=1,4 games=2 engine.max_ticks=60 pictures=false ``

Or, from its stored settings and files:

`` pacexp rerun /lab/outputs/sweep ``','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('pacexp.written','d3379966 44136fa3','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('pacexp.id','8c9ea5cb91824ed58e2da16cfd7d0a18','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('pacexp.kind','run','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep/0','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('rules_version','1','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('version.python','3.11.7','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('version.numba','0.68.1','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('mlflow.parentRunId','d2282eda6ca547f09779d81c0293aac6','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its sweep](#/experiments/1/runs/d2282eda6ca547f09779d81c0293aac6?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 42 (over many games, probably 0 to 250). Games won: 0%. Games cut off: 2. Memory: under 1 MB.

**Played:** agent=wanderer, engine=console, maze=arcade1, agent.restless=0.0, engine.max_ticks=60, engine.ghost_count=1, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/sweep/0 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/sweep/0 ``','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('pacexp.written','4272aa5a 44136fa3','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('pacexp.name','0 1 · agent.restless=0 engine.ghost_count=1','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759352.079957','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('mlflow.runName','0 1 · agent.restless=0 engine.ghost_count=1','e8c1d3c7f85d45f3958f440786f7b272');
INSERT INTO "tags" VALUES('pacexp.id','be6905acd2db4b52a31171ebd5538c2b','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('pacexp.kind','run','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep/1','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('rules_version','1','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('version.python','3.11.7','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('version.numba','0.68.1','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('mlflow.parentRunId','d2282eda6ca547f09779d81c0293aac6','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its sweep](#/experiments/1/runs/d2282eda6ca547f09779d81c0293aac6?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 46 (over many games, probably 0 to 184). Games won: 0%. Games cut off: 2. Memory: under 1 MB.

**Played:** agent=wanderer, engine=console, maze=arcade1, agent.restless=0.0, engine.max_ticks=60, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/sweep/1 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/sweep/1 ``','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('pacexp.written','72d6ab0c 44136fa3','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('pacexp.name','0 4 · agent.restless=0 engine.ghost_count=4','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759352.0817811','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('mlflow.runName','0 4 · agent.restless=0 engine.ghost_count=4','656ce8a57a844f37901decc18d2c3e1d');
INSERT INTO "tags" VALUES('pacexp.id','cbb98010eee44f30a624a5cdf4fdee21','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('pacexp.kind','run','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep/2','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('rules_version','1','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('version.python','3.11.7','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('version.numba','0.68.1','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('mlflow.parentRunId','d2282eda6ca547f09779d81c0293aac6','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its sweep](#/experiments/1/runs/d2282eda6ca547f09779d81c0293aac6?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 16 (over many games, probably 3.29 to 33.3). Games won: 0%. Games cut off: 2. Memory: under 1 MB.

**Played:** agent=wanderer, engine=console, maze=arcade1, agent.restless=1.0, engine.max_ticks=60, engine.ghost_count=1, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/sweep/2 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/sweep/2 ``','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('pacexp.written','d34b0996 44136fa3','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('pacexp.name','1 1 · agent.restless=1 engine.ghost_count=1','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759352.0830364','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('mlflow.runName','1 1 · agent.restless=1 engine.ghost_count=1','71aabf33915d41a0b4972ec89cb2c6f9');
INSERT INTO "tags" VALUES('pacexp.id','56fd4e955a464aef80c2d7371f7ee508','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('pacexp.kind','run','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep/3','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('rules_version','1','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('version.python','3.11.7','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('version.numba','0.68.1','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('mlflow.parentRunId','d2282eda6ca547f09779d81c0293aac6','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its sweep](#/experiments/1/runs/d2282eda6ca547f09779d81c0293aac6?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 17 (over many games, probably 0 to 51.6). Games won: 0%. Games cut off: 2. Memory: under 1 MB.

**Played:** agent=wanderer, engine=console, maze=arcade1, agent.restless=1.0, engine.max_ticks=60, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/sweep/3 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/sweep/3 ``','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('pacexp.written','610af091 44136fa3','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('pacexp.name','1 4 · agent.restless=1 engine.ghost_count=4','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759352.0842779','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('mlflow.runName','1 4 · agent.restless=1 engine.ghost_count=4','7e27872789714b9880087ec3b3dbaa1d');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759352.2156596','d2282eda6ca547f09779d81c0293aac6');
INSERT INTO "tags" VALUES('pacexp.id','a38cb8f7edbe426cb864071c0345ea1d','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('pacexp.kind','tuning','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('version.python','3.11.7','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('version.numba','0.68.1','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('pacexp.name','agent.restless=interval(0.0,1.0) agent=wanderer tune.trials=2 tune.check_games=2 games=2 engine.max_ticks=60 (tuning)','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('mlflow.runName','agent.restless=interval(0.0,1.0) agent=wanderer tune.trials=2 tune.check_games=2 games=2 engine.max_ticks=60 (tuning)','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [report](#/experiments/1/runs/f7ad1ec274e7455e86f471de659b875b/artifacts/report.html?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Answer:** Keep the default: no trial has clearly beaten it in mean score. The default scored 4 more points a game than the winner, but 2 games are too few to tell.
**The figures here** are those of its winner on the fresh seeds, agent.restless=0.5488. Mean score 15 (over many games, probably 0 to 102). Games won: 0%. Games cut off: 2. Memory: under 1 MB.

**Played:** a tuning of agent=wanderer, engine=console, maze=arcade1, agent.restless=interval(0.0,1.0), engine.max_ticks=60, 2 games.

**Further findings:**

- The best trial, called the winner, has agent.restless=0.5488.
- All 4 games were cut off at tick 60; only the play until then counts.
- The winner''s values are saved in conf/heuristic/tuned.yaml.
- The trials show no clear effect of agent.restless.

**To repeat it:**

`` pacexp agent=wanderer "agent.restless=interval(0.0,1.0)" tune.trials=2 tune.check_games=2 games=2 engine.max_ticks=60 pictures=false ``

Or, from its stored settings and files:

`` pacexp rerun /lab/outputs/tuning ``','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('pacexp.written','1174a1d3 44136fa3','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('pacexp.id','067eff18f6934399aecbccbe01c44957','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('pacexp.kind','run','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning/0','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('rules_version','1','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('version.python','3.11.7','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('version.numba','0.68.1','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('mlflow.parentRunId','f7ad1ec274e7455e86f471de659b875b','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its tuning](#/experiments/1/runs/f7ad1ec274e7455e86f471de659b875b?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 17 (over many games, probably 4.29 to 34.3). Games won: 0%. Games cut off: 2. Memory: under 1 MB.

**Played:** agent=wanderer, engine=console, maze=arcade1, engine.max_ticks=60, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/tuning/0 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/tuning/0 ``','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('pacexp.written','9e269e4e 44136fa3','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('pacexp.name','trial 0 · agent.restless=0.5488','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759355.226094','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('mlflow.runName','trial 0 · agent.restless=0.5488','2051f9b5d2504f528d26c0c823d57b54');
INSERT INTO "tags" VALUES('pacexp.id','177ea37e812c4337bb43e012dd36580e','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('pacexp.kind','run','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning/1','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('rules_version','1','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('version.python','3.11.7','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('version.numba','0.68.1','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('mlflow.parentRunId','f7ad1ec274e7455e86f471de659b875b','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its tuning](#/experiments/1/runs/f7ad1ec274e7455e86f471de659b875b?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 16.5 (over many games, probably 0 to 164). Games won: 0%. Games cut off: 2. Memory: under 1 MB.

**Played:** agent=wanderer, engine=console, maze=arcade1, engine.max_ticks=60, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/tuning/1 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/tuning/1 ``','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('pacexp.written','9c8ef7d9 44136fa3','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('pacexp.name','trial 1 · agent.restless=0.7152','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759355.2279437','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('mlflow.runName','trial 1 · agent.restless=0.7152','0840ffd3232340559973e4f709498bb9');
INSERT INTO "tags" VALUES('pacexp.id','6199956ff5204771bda2909dd3165fd3','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('pacexp.kind','run','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning/winner-of-2','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('rules_version','1','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('version.python','3.11.7','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('version.numba','0.68.1','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('mlflow.parentRunId','f7ad1ec274e7455e86f471de659b875b','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its tuning](#/experiments/1/runs/f7ad1ec274e7455e86f471de659b875b?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 15 (over many games, probably 0 to 102). Games won: 0%. Games cut off: 2. Memory: under 1 MB.

**Played:** agent=wanderer, engine=console, maze=arcade1, engine.max_ticks=60, 2 games on seeds from 1000000.

**To repeat it:**

`` pacexp rerun /lab/outputs/tuning/winner-of-2 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/tuning/winner-of-2 ``','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('pacexp.written','f0312a23 44136fa3','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('pacexp.name','winner · agent.restless=0.5488','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759355.2516263','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('mlflow.runName','winner · agent.restless=0.5488','a2184355b82b483f81539e37f151326b');
INSERT INTO "tags" VALUES('pacexp.id','bfc386509cb54da6b45460b3823f3da6','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('pacexp.kind','run','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning/default','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('rules_version','1','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('version.python','3.11.7','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('version.numba','0.68.1','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('mlflow.parentRunId','f7ad1ec274e7455e86f471de659b875b','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its tuning](#/experiments/1/runs/f7ad1ec274e7455e86f471de659b875b?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 19 (over many games, probably 0 to 88.2). Games won: 0%. Games cut off: 2. Memory: under 1 MB.

**Played:** agent=wanderer, engine=console, maze=arcade1, engine.max_ticks=60, 2 games on seeds from 1000000.

**To repeat it:**

`` pacexp rerun /lab/outputs/tuning/default ``

**To see its worst game:**

`` pacexp replay /lab/outputs/tuning/default ``','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('pacexp.written','5c714e5f 44136fa3','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('pacexp.name','default','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759355.2563875','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('mlflow.runName','default','338ce86962f141aa99eea60aac135d7d');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759355.3813896','f7ad1ec274e7455e86f471de659b875b');
INSERT INTO "tags" VALUES('pacexp.id','70f2644742e14350ac2f696bd82743a5','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('pacexp.kind','tournament','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tournament','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('version.python','3.11.7','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('version.numba','0.68.1','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('pacexp.name','tournament of 2 on console arcade1','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('mlflow.runName','tournament of 2 on console arcade1','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [report](#/experiments/1/runs/639438d763a048f88208d43529369892/artifacts/standings.html?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Answer:** greedy scored the most points, but 2 games are too few to tell.
**The figures here** are those of its leading entry, greedy. Mean score 56. Games won: 0%. Games cut off: 2. Memory: under 1 MB.

**Played:** a tournament of agent=greedy,wanderer, engine=console, maze=arcade1, engine.max_ticks=60, as many games as were needed on seeds from 0.

**Further findings:**

- All 4 games were cut off at tick 60; only the play until then counts.

**To repeat it:**

`` pacexp tournament "agents=[wanderer,greedy]" games=2 engine.max_ticks=60 pictures=false ``

Or, from its stored settings and files:

`` pacexp rerun /lab/outputs/tournament ``','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('pacexp.written','b1ef0e03 44136fa3','639438d763a048f88208d43529369892');
INSERT INTO "tags" VALUES('pacexp.id','5c64d50dd1464aacbbc1149b1b0b78bd','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('pacexp.kind','run','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tournament/wanderer-3b331b','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('rules_version','1','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('version.python','3.11.7','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('version.numba','0.68.1','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('mlflow.parentRunId','639438d763a048f88208d43529369892','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its tournament](#/experiments/1/runs/639438d763a048f88208d43529369892?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 29 (over many games, probably 0 to 98.2). Games won: 0%. Games cut off: 2. Memory: under 1 MB.

**Played:** agent=wanderer, engine=console, maze=arcade1, engine.max_ticks=60, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/tournament/wanderer-3b331b ``

**To see its worst game:**

`` pacexp replay /lab/outputs/tournament/wanderer-3b331b ``','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('pacexp.written','944cce99 44136fa3','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('pacexp.name','wanderer','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759359.2497172','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('mlflow.runName','wanderer','e6fd0921b582441ba6a532c407775d0f');
INSERT INTO "tags" VALUES('pacexp.id','6e8c07effd3d4dc8ab35841538c50766','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('pacexp.kind','run','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tournament/greedy-370aed','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('agent_hash','dae4bc01e4cdbb54642f4ff0848bafffdd63c203be8eca985ee7d62f2f048706','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('rules_version','1','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('version.python','3.11.7','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('version.numba','0.68.1','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('mlflow.parentRunId','639438d763a048f88208d43529369892','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its tournament](#/experiments/1/runs/639438d763a048f88208d43529369892?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 56. Games won: 0%. Games cut off: 2. Memory: under 1 MB.

**Played:** agent=greedy, engine=console, maze=arcade1, engine.max_ticks=60, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/tournament/greedy-370aed ``

**To see its worst game:**

`` pacexp replay /lab/outputs/tournament/greedy-370aed ``','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('pacexp.written','b5a08c9f 44136fa3','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('pacexp.name','greedy','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759359.2509518','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('mlflow.runName','greedy','6823d365bdc140b58b42dcf4cf99e9a4');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759359.638979','639438d763a048f88208d43529369892');
CREATE TABLE "trace_info" (
	request_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	timestamp_ms BIGINT NOT NULL, 
	execution_time_ms BIGINT, 
	status VARCHAR(50) NOT NULL, 
	client_request_id VARCHAR(50), 
	request_preview VARCHAR(1000), 
	response_preview VARCHAR(1000), 
	db_payload_generation INTEGER DEFAULT '0' NOT NULL, trace_name VARCHAR(4096), session_id VARCHAR(250), input_tokens BIGINT, output_tokens BIGINT, total_tokens BIGINT, cache_read_input_tokens BIGINT, cache_creation_input_tokens BIGINT, cache_creation_input_tokens_above_1hr BIGINT, input_cost FLOAT, output_cost FLOAT, total_cost FLOAT, 
	CONSTRAINT trace_info_pk PRIMARY KEY (request_id), 
	CONSTRAINT fk_trace_info_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE trace_metrics (
	request_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT trace_metrics_pk PRIMARY KEY (request_id, "key"), 
	CONSTRAINT fk_trace_metrics_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_request_metadata" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_request_metadata_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_request_metadata_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_tag_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_tags_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE webhook_events (
	webhook_id VARCHAR(256) NOT NULL, 
	entity VARCHAR(50) NOT NULL, 
	action VARCHAR(50) NOT NULL, 
	CONSTRAINT webhook_event_pk PRIMARY KEY (webhook_id, entity, action), 
	FOREIGN KEY(webhook_id) REFERENCES webhooks (webhook_id) ON DELETE cascade
);
CREATE TABLE "webhooks" (
	webhook_id VARCHAR(256) NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	description VARCHAR(1000), 
	url VARCHAR(500) NOT NULL, 
	status VARCHAR(20) DEFAULT 'ACTIVE' NOT NULL, 
	secret VARCHAR(1000), 
	creation_timestamp BIGINT, 
	last_updated_timestamp BIGINT, 
	deleted_timestamp BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT webhook_pk PRIMARY KEY (webhook_id)
);
CREATE TABLE workspaces (
	name VARCHAR(63) NOT NULL, 
	description TEXT, 
	default_artifact_root TEXT, trace_archival_location TEXT, trace_archival_retention VARCHAR(32), 
	CONSTRAINT workspaces_pk PRIMARY KEY (name)
);
INSERT INTO "workspaces" VALUES('default','Default workspace for legacy resources',NULL,NULL,NULL);
CREATE INDEX index_metrics_run_uuid ON metrics (run_uuid);
CREATE INDEX index_latest_metrics_run_uuid ON latest_metrics (run_uuid);
CREATE INDEX index_inputs_input_uuid ON inputs (input_uuid);
CREATE INDEX index_inputs_destination_type_destination_id_source_type ON inputs (destination_type, destination_id, source_type);
CREATE INDEX index_params_run_uuid ON params (run_uuid);
CREATE INDEX index_trace_tags_request_id ON trace_tags (request_id);
CREATE INDEX index_trace_request_metadata_request_id ON trace_request_metadata (request_id);
CREATE INDEX index_tags_run_uuid ON tags (run_uuid);
CREATE INDEX index_datasets_experiment_id_dataset_source_type ON datasets (experiment_id, dataset_source_type);
CREATE INDEX index_datasets_dataset_uuid ON datasets (dataset_uuid);
CREATE INDEX index_logged_model_metrics_model_id ON logged_model_metrics (model_id);
CREATE INDEX index_entity_associations_association_id ON entity_associations (association_id);
CREATE INDEX index_entity_associations_reverse_lookup ON entity_associations (destination_type, destination_id, source_type, source_id);
CREATE INDEX idx_webhook_events_entity ON webhook_events (entity);
CREATE INDEX idx_webhook_events_action ON webhook_events (action);
CREATE INDEX idx_webhook_events_entity_action ON webhook_events (entity, action);
CREATE UNIQUE INDEX index_scorers_experiment_id_scorer_name ON scorers (experiment_id, scorer_name);
CREATE INDEX index_scorer_versions_scorer_id ON scorer_versions (scorer_id);
CREATE INDEX index_evaluation_dataset_tags_dataset_id ON evaluation_dataset_tags (dataset_id);
CREATE INDEX index_evaluation_dataset_records_dataset_id ON evaluation_dataset_records (dataset_id);
CREATE INDEX index_endpoint_model_mappings_endpoint_id ON endpoint_model_mappings (endpoint_id);
CREATE INDEX index_endpoint_model_mappings_model_definition_id ON endpoint_model_mappings (model_definition_id);
CREATE INDEX index_endpoint_tags_endpoint_id ON endpoint_tags (endpoint_id);
CREATE INDEX index_trace_metrics_request_id ON trace_metrics (request_id);
CREATE UNIQUE INDEX unique_endpoint_model_linkage_mapping ON endpoint_model_mappings (endpoint_id, model_definition_id, linkage_type);
CREATE INDEX index_span_metrics_trace_id_span_id ON span_metrics (trace_id, span_id);
CREATE INDEX index_evaluation_datasets_created_time ON evaluation_datasets (created_time);
CREATE INDEX index_evaluation_datasets_name ON evaluation_datasets (name);
CREATE INDEX idx_webhooks_name ON webhooks (name);
CREATE INDEX idx_webhooks_status ON webhooks (status);
CREATE TRIGGER prevent_secrets_aad_mutation
BEFORE UPDATE ON secrets
FOR EACH ROW
WHEN OLD.secret_id != NEW.secret_id OR OLD.secret_name != NEW.secret_name
BEGIN
    SELECT RAISE(ABORT, 'secret_id and secret_name are immutable (used as AAD in encryption)');
END;
CREATE INDEX index_model_definitions_secret_id ON model_definitions (secret_id);
CREATE INDEX index_model_definitions_provider ON model_definitions (provider);
CREATE INDEX index_jobs_name_status_creation_time ON jobs (job_name, workspace, status, creation_time);
CREATE INDEX idx_experiments_workspace ON experiments (workspace);
CREATE INDEX idx_registered_models_workspace ON registered_models (workspace);
CREATE INDEX idx_experiments_workspace_creation_time ON experiments (workspace, creation_time);
CREATE INDEX idx_evaluation_datasets_workspace ON evaluation_datasets (workspace);
CREATE INDEX idx_webhooks_workspace ON webhooks (workspace);
CREATE INDEX idx_secrets_workspace ON secrets (workspace);
CREATE INDEX idx_endpoints_workspace ON endpoints (workspace);
CREATE INDEX idx_model_definitions_workspace ON model_definitions (workspace);
CREATE INDEX idx_budget_policies_workspace ON budget_policies (workspace);
CREATE INDEX index_issues_experiment_id ON issues (experiment_id);
CREATE INDEX index_issues_source_run_id ON issues (source_run_id);
CREATE INDEX index_issues_status ON issues (status);
CREATE INDEX index_metrics_run_uuid_key_step ON metrics (run_uuid, "key", step);
CREATE INDEX idx_guardrails_workspace ON guardrails (workspace);
CREATE INDEX idx_guardrails_scorer ON guardrails (scorer_id, scorer_version);
CREATE INDEX idx_guardrail_configs_endpoint_id ON guardrail_configs (endpoint_id);
CREATE INDEX idx_guardrail_configs_guardrail_id ON guardrail_configs (guardrail_id);
CREATE INDEX idx_model_version_tags_workspace_name_version ON model_version_tags (workspace, name, version);
CREATE INDEX idx_registered_model_tags_workspace_name ON registered_model_tags (workspace, name);
CREATE INDEX index_label_schemas_experiment_id ON label_schemas (experiment_id);
CREATE INDEX index_review_queues_experiment_id ON review_queues (experiment_id);
CREATE INDEX index_review_queue_users_user_id ON review_queue_users (user_id);
CREATE INDEX index_review_queue_items_queue_id_status ON review_queue_items (queue_id, status);
CREATE INDEX index_review_queue_items_item_id ON review_queue_items (item_id);
CREATE INDEX index_review_queue_label_schemas_schema_id ON review_queue_label_schemas (schema_id);
CREATE INDEX idx_mcp_server_versions_latest ON mcp_server_versions (workspace, name, status, version_major DESC, version_minor DESC, version_patch DESC);
CREATE INDEX ix_mcp_access_endpoints_server_name ON mcp_access_endpoints (workspace, server_name);
CREATE INDEX ix_mcp_access_endpoints_version ON mcp_access_endpoints (workspace, server_name, server_version);
CREATE INDEX ix_mcp_access_endpoints_alias ON mcp_access_endpoints (workspace, server_name, server_alias);
CREATE INDEX idx_budget_policies_target_value ON budget_policies (target_value);
CREATE INDEX index_trace_info_experiment_id_timestamp_ms ON trace_info (experiment_id, timestamp_ms);
CREATE INDEX index_trace_info_timestamp_ms_request_id ON trace_info (timestamp_ms, request_id);
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_assessments_assessment_type ON assessments (assessment_type);
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
CREATE INDEX index_trace_info_experiment_id_session_id ON trace_info (experiment_id, session_id);
CREATE INDEX idx_trace_rollups_lookup ON sql_trace_metric_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, trace_status);
CREATE INDEX idx_span_cost_rollups_lookup ON sql_span_cost_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, model_name, model_provider);
CREATE INDEX idx_assessment_rollups_lookup ON sql_assessment_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set);
CREATE INDEX idx_spans_cost_trace_time_cover ON spans (trace_id, start_time_unix_nano);
CREATE INDEX idx_spans_cost_exp_time_cover ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX idx_assessments_exp_trace_ts ON assessments (experiment_id, trace_timestamp_ms);
CREATE INDEX idx_assessments_exp_trace_ts_name ON assessments (experiment_id, trace_timestamp_ms, name);
CREATE INDEX idx_assessments_exp_name_valid ON assessments (experiment_id, name, valid);
CREATE INDEX index_job_locks_job_id ON job_locks (job_id);
CREATE INDEX index_jobs_status_lease_expires_at ON jobs (status, lease_expires_at);
CREATE INDEX ix_skill_versions_latest_lookup ON skill_versions (workspace, organization, name, status, version);
CREATE INDEX ix_skill_versions_digest ON skill_versions (workspace, organization, name, digest);
CREATE INDEX index_issues_experiment_last_seen ON issues (experiment_id, last_seen_timestamp);
CREATE INDEX index_issues_experiment_updated ON issues (experiment_id, last_updated_timestamp);
CREATE INDEX index_issue_categories_hash ON issue_categories (category_hash);
COMMIT;
